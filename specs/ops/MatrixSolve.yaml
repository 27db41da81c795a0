api: ops.MatrixSolve
form: class
gradient: true
like: ops.matrix_solve
init: "(adjoint: bool = False)"
signature: "(matrix: tensor, rhs: tensor, /)"
example: ops.MatrixSolve(adjoint=True)(Tensor([[4, 1], [2, 3]], ms.float32), Tensor([[1], [2]], ms.float32))
