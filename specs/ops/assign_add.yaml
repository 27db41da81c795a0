api: ops.assign_add
about: Adds a value into a variable.
accuracy: 1 ulp
signature: "(variable: tensor, value: tensor | number)"
binder: operator
like: ops.assign
with: {combine: add}
dtypes: all - bool
example: x = Tensor([1.5, 2.5]); ops.assign_add(x, Tensor([1, 2])); x
