api: Tensor.dim
about: The number of axes.
signature: "()"
op: rank
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).dim()
