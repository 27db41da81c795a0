api: Tensor.det
mirrors: ops.det
example: Tensor([[4, 1], [2, 3]], ms.float32).det()
