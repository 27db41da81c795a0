api: ops.mm
accuracy: 2 ulp + sum
examples:
  - "ops.mm(Tensor([[1, 2]], ms.int8), Tensor([[3], [4]], ms.int8))"
overloads:
  matrices:
    signature: "(input: tensor, mat2: tensor)"
    kernel: mm
    promote: same
    dtypes: int16 + int32 + int64 + floats + complex
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
changes:
  - release: "2.2.0"
    summary: Products of int8 and uint8 matrices work.
    source: v2.2.0 mindspore/core/ops/mat_mul.cc
    update:
      matrices: {dtypes: signed + uint8 + floats + complex}

  - release: "2.3.0"
    when: ascend
    summary: A product of int8 matrices is int32.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/matmul.cc
    update:
      matrices: {cast: {int8: int32}}
