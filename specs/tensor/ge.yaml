api: Tensor.ge
examples:
  - "Tensor([7, -3], ms.int32).ge(x=7)"
  - "Tensor([7, -3], ms.int32).ge(other=7)"
overloads:
  plain: {like: ops.greater_equal, signature: "(x: tensor | number)", binder: operator}
changes:
  - release: "2.6.0"
    summary: The keyword `x` is now `other`.
    source: v2.6.0 mindspore/ops/api_def/ge.yaml
    portable: "ge(x)"
    update:
      plain: {signature: "(other: tensor | number)", binder: operator}
