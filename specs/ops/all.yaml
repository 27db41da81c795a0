api: ops.all
about: Whether every element along some axes is true.
overload: by-axis
signature: "(input: tensor, axis: ints | tensor = None, keep_dims: bool = False)"
binder: operator
op: all
with: {axis_rule: repeatable}
dtypes: all - complex
errors: {value: RuntimeError}
changes:
- {release: 2.5, after: 2.0, summary: A repeated axis is now an error., with: {axis_rule: distinct}}
- {release: 2.5, after: 2.0, summary: Complex input now works., dtypes: all}
example: ops.all(Tensor([[1, 5], [4, 2]], ms.int32), 0)
