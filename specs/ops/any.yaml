api: ops.any
overloads:
  by-axis:
    signature: "(input: tensor, axis: ints | tensor = None, keep_dims: bool = False)"
    binder: operator
    kernel: any
    with: {axis_rule: repeatable}
    dtypes: all - complex
    errors: {value: RuntimeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: A repeated axis is now an error.
    update:
      by-axis: {with: {axis_rule: distinct}}
  - release: "2.5.0"
    after: "2.0.0"
    summary: Complex input now works.
    update:
      by-axis: {dtypes: all}
  - release: "2.7.0"
    summary: Uint8 input now gives uint8, not bool.
    update:
      by-axis: {result: {uint8: uint8}}
examples:
  - "ops.any(Tensor([0, 1], ms.uint8))"
