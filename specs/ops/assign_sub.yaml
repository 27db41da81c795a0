api: ops.assign_sub
about: Subtracts a value from a variable.
accuracy: 1 ulp
signature: "(variable: tensor, value: tensor | number)"
binder: operator
like: ops.assign_add
with: {combine: subtract}
no_kernel: bfloat16 + complex
examples:
- x = Tensor([1.5]); ops.assign_sub(x, np.float32(1)); x
- x = Tensor([1.5, 2.5]); ops.assign_sub(x, Tensor([1, 2])); x
