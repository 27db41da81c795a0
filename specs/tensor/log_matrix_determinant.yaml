api: Tensor.log_matrix_determinant
gradient: true
alias: Tensor.slogdet
example: Tensor([[4, 1], [2, 3]], ms.float32).log_matrix_determinant()
