api: Tensor.cholesky_solve
about: Solves positive definite systems, from the Cholesky factors of their matrices.
gradient: true
mirrors: ops.cholesky_solve
with: {b: self}
example: Tensor([[1], [2]], ms.float32).cholesky_solve(Tensor([[2, 0], [1, 4]], ms.float32))
