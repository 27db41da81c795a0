api: Tensor.hardshrink
about: Each element, or 0 where its magnitude is at most `lambd`.
gradient: true
overload: plain
signature: "(lambd: float = 0.5)"
op: hardshrink
dtypes: float16 + float32
refuses:
- {when: {args: {lambd: {is: tensor, dtype: all - floats}}}, fault: binding, why: only a float tensor stands for a float}
changes:
- release: 2.4
  summary: "`lambd` may be an int or a bool."
  source: op_def/yaml/hshrink_op.yaml
  update: {plain: {signature: "(lambd: number = 0.5)", binder: operator}}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).hardshrink()
- Tensor([-1.5, 0.5, 2.0], ms.float32).hardshrink(1)
