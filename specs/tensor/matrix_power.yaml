api: Tensor.matrix_power
gradient: true
mirrors: ops.matrix_power
example: Tensor([[[4, 1], [2, 3]]], ms.float32).matrix_power(2)
