api: Tensor.rsqrt
accuracy: 2 ulp
overloads:
  plain: {signature: "()", kernel: rsqrt, dtypes: floats + complex - bfloat16}
changes:
  - release: "2.3.0"
    when: ascend
    summary: On Ascend, integer and bool input gives float32.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/rsqrt.cc
    update:
      plain: {dtypes: all}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).rsqrt()"
  - "Tensor([1, 2, 4], ms.int32).rsqrt()"
