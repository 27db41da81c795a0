api: Tensor.histc
overloads:
  count: {like: ops.histc, signature: "(bins: int = 100, min: int | float = 0.0, max: int | float = 0.0)"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: The counts have the dtype of the input.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/histc_ext.cc
    rows: [2.5/tensor-histc]
    update:
      count: {result: {all: input}}
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).histc(bins=2, min=0, max=4)"
