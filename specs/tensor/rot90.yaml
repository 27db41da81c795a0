api: Tensor.rot90
gradient: true
mirrors: ops.rot90
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).rot90(1, (0, 1))
