api: ops.slogdet
about: The sign of each determinant, and the logarithm of its magnitude.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor)"
op: signed_log_determinant
dtypes: float32 + float64 + complex
changes:
- release: 2.3
  summary: It takes float16.
  source: core/ops/ops_func_impl/log_matrix_determinant.cc
  dtypes: floats + complex - bfloat16
example: ops.slogdet(Tensor([[4, 1], [2, 3]], ms.float32))
