api: Tensor.__repr__
about: The text that shows the tensor's shape, dtype and elements.
signature: "()"
op: repr
examples:
- repr(Tensor([1.5, 2.5]))
- repr(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
