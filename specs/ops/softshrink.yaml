api: ops.softshrink
about: Each element moved towards 0 by `lambd`, or 0 where it is no further away than that.
accuracy: 2 ulp + sum
gradient: true
signature: "(x: tensor, lambd: float = 0.5)"
op: softshrink
dtypes: float16 + float32
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {lambd: {is: tensor, dtype: all - floats}}}, fault: binding, why: only a float tensor stands for a float}
changes:
- release: 2.4
  summary: The parameter `x` is now called `input`, and `lambd` may be an int or a bool.
  source: op_def/yaml/softshrink_op.yaml
  portable: softshrink(x, lambd)
  signature: "(input: tensor, lambd: number = 0.5)"
  update: {main: {binder: operator}}
  errors: {value: RuntimeError}
examples:
- ops.softshrink(Tensor([-2, 1, 4], ms.float32))
- ops.softshrink(x=Tensor([-2, 1, 4], ms.float32))
- ops.softshrink(Tensor([-2, 1, 4], ms.float32), 1)
