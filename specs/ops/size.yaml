api: ops.size
about: The number of elements.
signature: "(input_x: tensor)"
op: element_count
example: ops.size(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
