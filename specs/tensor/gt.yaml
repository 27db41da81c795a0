api: Tensor.gt
examples:
  - "Tensor([7, -3], ms.int32).gt(x=0)"
  - "Tensor([7, -3], ms.int32).gt(other=0)"
overloads:
  plain: {like: ops.greater, signature: "(x: tensor | number)", binder: operator}
changes:
  - release: "2.5.0"
    summary: The keyword `x` is now `other`.
    source: v2.5.0 mindspore/ops/api_def/gt.yaml
    rows: [2.5/tensor-greater]
    portable: "gt(x)"
    update:
      plain: {signature: "(other: tensor | number)", binder: operator}
