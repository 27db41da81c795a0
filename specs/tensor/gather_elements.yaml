api: Tensor.gather_elements
gradient: true
mirrors: ops.gather_elements
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).gather_elements(1, Tensor([[2], [0]]))
