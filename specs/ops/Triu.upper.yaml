api: ops.Triu
form: class
gradient: true
like: ops.triu
init: "(diagonal: int = 0)"
signature: "(x: tensor, /)"
changes:
- release: 2.4
  summary: The diagonal can be a tensor.
  source: op_def/yaml/triu_op.yaml
  init: "(diagonal: int | tensor = 0)"
example: ops.Triu(1)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
