api: Tensor.lu_solve
about: Solves square linear systems, from the LU factors of their matrices and the pivots.
gradient: true
mirrors: ops.lu_solve
with: {b: self}
example: Tensor([[1], [2]], ms.float32).lu_solve(Tensor([[4, 1], [2, 3]], ms.float32), Tensor(np.array([2, 2], np.int32)))
