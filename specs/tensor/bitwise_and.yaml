api: Tensor.bitwise_and
examples:
  - "Tensor([7, -3], ms.int32).bitwise_and(Tensor([2, 2], ms.int32))"
  - "Tensor([7, -3], ms.int32).bitwise_and(2)"
overloads:
  plain: {like: ops.bitwise_and, signature: "(other: tensor | number | np.bool | np.int)"}
changes:
  - release: "2.6.0"
    summary: NumPy scalars are refused.
    source: v2.6.0 mindspore/ops/api_def/bitwise_and.yaml
    update:
      plain: {signature: "(other: tensor | number)", binder: operator}
