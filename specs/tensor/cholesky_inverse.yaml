api: Tensor.cholesky_inverse
gradient: true
mirrors: ops.cholesky_inverse
example: Tensor([[2, 0], [1, 4]], ms.float32).cholesky_inverse()
