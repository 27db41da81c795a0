api: ops.lerp
overloads:
  plain: {like: Tensor.lerp, signature: "(input: tensor, end: tensor, weight: tensor | float | np.float)"}
changes:
  - release: "2.5.0"
    summary: The weight can no longer be a NumPy float32.
    source: v2.5.0 mindspore/ops/op_def/yaml/lerp_op.yaml
    update:
      plain: {signature: "(input: tensor, end: tensor, weight: tensor | float)"}
