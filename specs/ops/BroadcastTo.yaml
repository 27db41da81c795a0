api: ops.BroadcastTo
form: class
gradient: true
like: ops.broadcast_to
init: "(shape: tuple[int])"
signature: "(input: tensor, /)"
changes:
- release: 2.3
  summary: The shape can be a list or a tensor.
  source: core/ops/ops_def/broadcast_to_op.yaml
  init: "(shape: tuple[int] | list[int] | tensor)"
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: ops.BroadcastTo((2, 3))(Tensor([1, 2, 3], ms.float32))
