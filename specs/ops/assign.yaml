api: ops.assign
about: Overwrites a variable with a value.
signature: "(variable: tensor, value: tensor | number)"
binder: operator
op: assign
no_kernel: bfloat16
errors: {no_kernel: TypeError, rank: RuntimeError}
example: x = Tensor([1.5, 2.5]); ops.assign(x, Tensor([1, 2])); x
