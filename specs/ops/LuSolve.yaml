api: ops.LuSolve
form: class
gradient: true
like: ops.lu_solve
signature: "(b: tensor, LU_data: tensor, LU_pivots: tensor, /)"
example: ops.LuSolve()(Tensor([[1], [2]], ms.float32), Tensor([[4, 1], [2, 3]], ms.float32), Tensor(np.array([2, 2], np.int32)))
