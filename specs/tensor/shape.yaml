api: Tensor.shape
about: The length of each axis.
form: property
signature: "()"
op: shape
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).shape
