api: Tensor.itemsize
about: The bytes that one element takes.
form: property
signature: "()"
op: element_bytes
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).itemsize
