api: Tensor.matrix_determinant
gradient: true
alias: Tensor.det
example: Tensor([[4, 1], [2, 3]], ms.float32).matrix_determinant()
