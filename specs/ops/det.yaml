api: ops.det
about: The determinant of each square matrix.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor)"
op: determinant
dtypes: float32 + float64 + complex
changes:
- release: 2.3
  summary: It takes float16.
  source: core/ops/ops_func_impl/matrix_determinant.cc
  dtypes: floats + complex - bfloat16
example: ops.det(Tensor([[4, 1], [2, 3]], ms.float32))
