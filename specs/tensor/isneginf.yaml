api: Tensor.isneginf
overloads:
  plain: {like: ops.isneginf, signature: "()"}
changes:
  - release: "2.5.0"
    summary: It raises on the CPU, which has no kernel for the new operator.
    source: v2.5.0 mindspore/ops/api_def/isneginf.yaml
    rows: [2.5/tensor-isneginf]
    update:
      plain: {no_kernel: all, errors: {dtype: RuntimeError}}

  - release: "2.6.0"
    summary: It works on the CPU again.
    source: v2.6.0 mindspore/ops/api_def/isneginf.yaml
    update:
      plain: {no_kernel: none, errors: {dtype: TypeError}}
examples:
  - "Tensor([nan, inf, -inf, 1.0], ms.float32).isneginf()"
  - "Tensor([1, 2, 4], ms.int32).isneginf()"
