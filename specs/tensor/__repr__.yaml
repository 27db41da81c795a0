api: Tensor.__repr__
signature: "()"
op: repr
examples:
- repr(Tensor([1.5, 2.5]))
- repr(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
