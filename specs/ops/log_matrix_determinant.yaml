api: ops.log_matrix_determinant
gradient: true
alias: ops.slogdet
example: ops.log_matrix_determinant(Tensor([[4, 1], [2, 3]], ms.float32))
