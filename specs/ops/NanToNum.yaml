api: ops.NanToNum
form: class
gradient: true
like: ops.nan_to_num
init: "(nan: float | None = 0.0, posinf: float = None, neginf: float = None)"
signature: "(x: tensor, /)"
changes:
- release: 2.4
  summary: The replacements may be ints or bools.
  source: op_def/yaml/nan_to_num_op.yaml
  init: "(nan: number = None, posinf: number = None, neginf: number = None)"
examples:
- ops.NanToNum(1.5)(Tensor([nan, inf, 1.0], ms.float32))
- ops.NanToNum(1)(Tensor([nan]))
