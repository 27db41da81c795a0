api: ops.MatrixTriangularSolve
about: Solves linear systems with one triangle of each matrix. Batch axes broadcast.
form: class
accuracy: 16 ulp + sum
gradient: true
init: "(lower: bool = True, adjoint: bool = False)"
signature: "(matrix: tensor, rhs: tensor, /)"
op: triangular_solve
promote: same
dtypes: complex + float32 + float64
example: ops.MatrixTriangularSolve()(Tensor([[2, 0], [1, 4]], ms.float32), Tensor([[1], [2]], ms.float32))
