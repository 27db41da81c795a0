api: ops.dtype
about: The type of the elements.
signature: "(x: tensor, /)"
op: dtype
example: ops.dtype(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
