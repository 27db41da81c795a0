api: ops.cholesky_solve
about: Solves positive definite systems, from the Cholesky factors of their matrices.
accuracy: 16 ulp + sum
gradient: true
signature: "(input: tensor, input2: tensor, upper: bool = False)"
op: cholesky_solve
with: {a: input2, b: input}
promote: same
dtypes: float32 + float64
changes:
- release: 2.3
  summary: It takes at most one batch axis.
  source: core/ops/cholesky_solve.cc
  refuses:
  - {when: {rank: 4..}, fault: rank, why: it takes at most one batch axis}
examples:
- ops.cholesky_solve(Tensor([[1], [2]], ms.float32), Tensor([[2, 0], [1, 4]], ms.float32))
- ops.cholesky_solve(Tensor([[[[1.0]]]]), Tensor([[[[2.0]]]]))
