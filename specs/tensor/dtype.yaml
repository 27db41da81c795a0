api: Tensor.dtype
about: The type of the elements.
form: property
signature: "()"
op: dtype
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).dtype
