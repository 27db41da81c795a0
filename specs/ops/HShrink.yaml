api: ops.HShrink
form: class
gradient: true
like: ops.hardshrink
init: "(lambd: float = 0.5)"
signature: "(input: tensor, /)"
changes:
- release: 2.4
  summary: "`lambd` may be an int or a bool."
  source: op_def/yaml/hshrink_op.yaml
  init: "(lambd: number = 0.5)"
examples:
- ops.HShrink()(Tensor([-2, 1, 4], ms.float32))
- ops.HShrink(1)(Tensor([-2, 1, 4], ms.float32))
