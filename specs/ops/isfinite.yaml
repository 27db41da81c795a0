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
examples:
  - "ops.isfinite(x=Tensor([nan, inf, -inf, 1.0], ms.float32))"
