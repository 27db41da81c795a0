api: ops.isfinite
overloads:
  plain: {like: Tensor.isfinite, signature: "(x: tensor)"}
changes:
  - release: "2.5.0"
    summary: The parameter `x` is now called `input`.
    source: v2.5.0 mindspore/ops/op_def/yaml/isfinite_op.yaml
    portable: "isfinite(x)"
    update:
      plain: {signature: "(input: tensor)"}
