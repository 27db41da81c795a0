api: ops.all
overloads:
  by-axis:
    signature: "(input: tensor, axis: ints | tensor = None, keep_dims: bool = False)"
    binder: operator
    kernel: all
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
examples:
  - "ops.all(Tensor([[1, 5], [4, 2]], ms.int32), 0)"
