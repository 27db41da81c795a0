api: Tensor.size
about: The number of elements.
form: property
signature: "()"
op: element_count
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).size
