api: ops.Round
form: class
gradient: true
like: ops.round
signature: "(x: tensor, /)"
changes:
- release: 2.4
  summary: It takes `decimals`, which must be 0 on the CPU.
  source: op_def/yaml/round_op.yaml
  update: {plain: {signature: "(input: tensor, decimals: int | tensor = 0)", binder: operator}}
example: ops.Round()(Tensor([0.5, 1.5, 2.75], ms.float32))
