api: ops.lerp
overloads:
  plain: {like: Tensor.lerp, signature: "(input: tensor, end: tensor, weight: tensor | float | np.float)"}
changes:
  - release: "2.5.0"
    summary: The weight can no longer be a NumPy float32.
    source: v2.5.0 mindspore/ops/op_def/yaml/lerp_op.yaml
    binder: operator
    update:
      plain: {signature: "(input: tensor, end: tensor, weight: tensor | float)"}
examples:
  - "ops.lerp(Tensor([-1.5, 0.5, 2.0], ms.float32), Tensor([0.25, 0.5, 1.0], ms.float32), np.float32(0.5))"
