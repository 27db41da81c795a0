api: ops.cholesky
about: The triangular factor of each symmetric positive definite matrix.
accuracy: 16 ulp + sum
gradient: true
signature: "(input_x: tensor, upper: bool = False)"
op: cholesky
dtypes: float32 + float64
errors: {value: RuntimeError}
backward: no_kernel
changes:
- {release: 2.3, summary: It takes float16., source: core/ops/ops_func_impl/cholesky.cc, dtypes: floats - bfloat16}
example: ops.cholesky(Tensor([[4, 2], [2, 5]], ms.float32))
