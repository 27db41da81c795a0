api: ops.isfinite
like: Tensor.isfinite
signature: "(x: tensor)"
changes:
- release: 2.5
  summary: The parameter `x` is now called `input`.
  source: op_def/yaml/isfinite_op.yaml
  portable: isfinite(x)
  signature: "(input: tensor)"
example: ops.isfinite(x=Tensor([nan, inf, -inf, 1.0], ms.float32))
