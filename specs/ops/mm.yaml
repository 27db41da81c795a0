api: ops.mm
about: The product of two matrices.
accuracy: 2 ulp + sum
gradient: true
overload: matrices
signature: "(input: tensor, mat2: tensor)"
op: mm
promote: same
dtypes: int16 + int32 + int64 + floats + complex
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.2
  summary: Products of int8 and uint8 matrices work.
  source: core/ops/mat_mul.cc
  dtypes: signed + uint8 + floats + complex
- release: 2.3
  when: ascend
  summary: A product of int8 matrices is int32.
  source: core/ops/ops_func_impl/matmul.cc
  cast: {int8: int32}
example: ops.mm(Tensor([[1, 2]], ms.int8), Tensor([[3], [4]], ms.int8))
