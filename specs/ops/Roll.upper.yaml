api: ops.Roll
form: class
gradient: true
like: ops.roll
init: "(shift: ints, axis: ints)"
signature: "(input: tensor, /)"
changes:
- release: 2.4
  summary: The axes may be left out.
  source: op_def/yaml/roll_op.yaml
  init: "(shift: ints, axis: ints = None)"
- {release: 2.6, summary: The keywords are now `shifts` and `dims`., init: "(shifts: ints, dims: ints = None)"}
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: ops.Roll(1, 0)(Tensor([1, 2, 3], ms.float32))
