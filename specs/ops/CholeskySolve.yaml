api: ops.CholeskySolve
form: class
gradient: true
like: ops.cholesky_solve
init: "(upper: bool = False)"
signature: "(input: tensor, input2: tensor, /)"
example: ops.CholeskySolve()(Tensor([[1], [2]], ms.float32), Tensor([[2, 0], [1, 4]], ms.float32))
