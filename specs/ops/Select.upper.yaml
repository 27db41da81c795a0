api: ops.Select
about: Elements from one operand where a condition holds, and from another elsewhere.
form: class
gradient: true
like: ops.where
signature: "(condition: tensor, x: tensor, y: tensor, /)"
binder: operator
with: {shapes: equal}
refuses: []
changes:
- release: 2.3
  summary: A value may be a Python number, and the three shapes broadcast.
  source: core/ops/ops_def/select_op.yaml
  signature: "(condition: tensor, x: tensor | number, y: tensor | number, /)"
  with: {shapes: broadcast}
example: ops.Select()(Tensor([True, False]), Tensor([4, 5], ms.float32), Tensor([1, 2], ms.float32))
