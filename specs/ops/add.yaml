api: ops.add
examples:
  - "ops.add(Tensor([7, -3], ms.int32), 1.5)"
  - "ops.add(1, 2)"
  - "ops.add(Tensor([7, -3], ms.int32), np.int64(2))"
overloads:
  plain:
    signature: "(input: tensor | number, other: tensor | number)"
    binder: operator
    kernel: add
    dtypes: all - bool
    refuses:
      - {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
changes:
  - release: "2.3.0"
    summary: Both operands may be Python numbers.
    source: v2.3.0 mindspore/core/ops/ops_def/add_op.yaml
    update:
      plain: {refuses: []}
