api: Tensor.cholesky
gradient: true
mirrors: ops.cholesky
example: Tensor([[4, 2], [2, 5]], ms.float32).cholesky()
