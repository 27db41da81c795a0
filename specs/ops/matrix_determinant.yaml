api: ops.matrix_determinant
gradient: true
alias: ops.det
example: ops.matrix_determinant(Tensor([[4, 1], [2, 3]], ms.float32))
