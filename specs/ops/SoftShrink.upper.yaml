api: ops.SoftShrink
form: class
gradient: true
like: ops.softshrink
init: "(lambd: float = 0.5)"
signature: "(input: tensor, /)"
changes:
- release: 2.4
  summary: "`lambd` may be an int or a bool."
  source: op_def/yaml/softshrink_op.yaml
  init: "(lambd: number = 0.5)"
examples:
- ops.SoftShrink()(Tensor([-2, 1, 4], ms.float32))
- ops.SoftShrink(1)(Tensor([-2, 1, 4], ms.float32))
