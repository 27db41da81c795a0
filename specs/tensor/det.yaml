api: Tensor.det
gradient: true
mirrors: ops.det
example: Tensor([[4, 1], [2, 3]], ms.float32).det()
