api: Tensor.ndim
about: The number of axes.
form: property
signature: "()"
op: rank
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).ndim
