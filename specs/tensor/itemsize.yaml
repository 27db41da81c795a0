api: Tensor.itemsize
form: property
signature: "()"
op: element_bytes
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).itemsize
