api: ops.lu_solve
about: Solves square linear systems, from the LU factors of their matrices and the pivots.
accuracy: 16 ulp + sum
gradient: true
signature: "(b: tensor, LU_data: tensor, LU_pivots: tensor)"
op: lu_solve
with: {a: LU_data, b: b}
promote: same
requires: {pivots: int32}
dtypes: floats - bfloat16
backward: raises
example: ops.lu_solve(Tensor([[1], [2]], ms.float32), Tensor([[4, 1], [2, 3]], ms.float32), Tensor(np.array([2, 2], np.int32)))
