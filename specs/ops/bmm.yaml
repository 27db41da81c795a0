api: ops.bmm
about: The products of two batches of matrices.
accuracy: 2 ulp + sum
gradient: true
overload: batches
signature: "(input_x: tensor, mat2: tensor)"
op: bmm
promote: same
dtypes: real + complex
no_kernel: bfloat16
result: {int8: int32}
errors: {no_kernel: TypeError}
changes:
- release: 2.4
  summary: A batched product of int8 matrices is int8, and no longer int32.
  source: infer/batch_mat_mul.cc
  result: {}
- release: 2.4
  when: ascend
  summary: A batched product of int8 matrices is still int32.
  source: infer/batch_mat_mul.cc
  cast: {int8: int32}
examples:
- ops.bmm(Tensor([[[1, 2]]], ms.int8), Tensor([[[3], [4]]], ms.int8))
- ops.bmm(Tensor([[[1.0]], [[2.0]]]), Tensor([[[3.0]]]))
