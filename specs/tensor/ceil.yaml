api: Tensor.ceil
overloads:
  plain: {signature: "()", kernel: ceil, dtypes: float16 + float32}
changes:
  - release: "2.3.0"
    summary: It takes float64.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/ceil.cc
    update:
      plain: {dtypes: floats - bfloat16}
