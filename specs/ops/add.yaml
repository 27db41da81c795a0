api: ops.add
about: The sum of two operands, element by element.
gradient: true
overload: plain
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
op: add
dtypes: all - bool
refuses: [two-numbers]
changes:
- {release: 2.3, summary: Both operands may be Python numbers., source: core/ops/ops_def/add_op.yaml, refuses: []}
examples:
- ops.add(Tensor([7, -3], ms.int32), 1.5)
- ops.add(1, 2)
- ops.add(Tensor([7, -3], ms.int32), np.int64(2))
