api: Tensor.__radd__
examples:
  - "7 + Tensor([2, 2], ms.int32)"
  - "[1, 2] + Tensor([2, 2], ms.int32)"
overloads:
  plain: {like: ops.add, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
  - release: "2.6.0"
    summary: Two bool operands work.
    source: v2.6.0 mindspore/ops/api_def/add.yaml
    update:
      plain: {dtypes: all}
      sequence: {dtypes: all - bool}
