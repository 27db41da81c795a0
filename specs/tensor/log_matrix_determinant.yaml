api: Tensor.log_matrix_determinant
alias: Tensor.slogdet
example: Tensor([[4, 1], [2, 3]], ms.float32).log_matrix_determinant()
