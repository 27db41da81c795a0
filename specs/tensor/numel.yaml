api: Tensor.numel
about: The number of elements.
signature: "()"
op: element_count
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).numel()
