api: ops.matrix_solve
about: Solves square linear systems.
accuracy: 16 ulp + sum
gradient: true
signature: "(matrix: tensor, rhs: tensor, adjoint: bool = False)"
op: solve
promote: same
dtypes: floats + complex - bfloat16
example: ops.matrix_solve(Tensor([[4, 1], [2, 3]], ms.float32), Tensor([[1], [2]], ms.float32))
