api: ops.Range
form: class
gradient: true
like: ops.range
init: "(maxlen: int = 1000000)"
signature: "(start: tensor, end: tensor, step: tensor, /)"
changes:
- release: 2.3
  summary: The bounds may be Python numbers.
  source: core/ops/ops_def/range_op.yaml
  signature: "(start: number | tensor, end: number | tensor, step: number | tensor, /)"
- release: 2.8
  summary: A NumPy int or a tensor may stand for an int.
  binder: operator
  init: "(maxlen: int | tensor = 1000000)"
example: ops.Range()(Tensor(0), Tensor(10), Tensor(4))
