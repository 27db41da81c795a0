api: ops.add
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
