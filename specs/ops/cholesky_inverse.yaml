api: ops.cholesky_inverse
about: The inverse of a positive definite matrix, from its Cholesky factor.
accuracy: 16 ulp + sum
gradient: true
signature: "(input_x: tensor, upper: bool = False)"
op: cholesky_inverse
dtypes: float32 + float64
refuses:
- {when: {rank: 3..}, fault: undefined, why: "a stack is refused in 2.0, and later only a part of the result is written"}
changes:
- release: 2.3
  summary: It takes float16.
  source: core/ops/ops_def/cholesky_inverse_op.yaml
  dtypes: floats - bfloat16
example: ops.cholesky_inverse(Tensor([[2, 0], [1, 4]], ms.float32))
