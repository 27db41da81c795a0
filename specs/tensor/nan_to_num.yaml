api: Tensor.nan_to_num
about: The tensor with finite numbers in place of NaN and the infinities.
gradient: true
overload: plain
signature: "(nan: float | None = 0.0, posinf: float = None, neginf: float = None)"
op: nan_to_num
dtypes: float16 + float32
refuses:
- when: {args: {nan: &not-float {is: tensor, dtype: all - floats}}}
  fault: binding
  why: &why only a float tensor stands for a float
- {when: {args: {posinf: *not-float}}, fault: binding, why: *why}
- {when: {args: {neginf: *not-float}}, fault: binding, why: *why}
changes:
- release: 2.4
  summary: The replacements may be ints or bools. `nan` defaults to None, which still means 0.
  source: op_def/yaml/nan_to_num_op.yaml
  rows: [2.4/tensor-nan-to-num-default, 2.5/tensor-nan_to_num]
  update: {plain: {signature: "(nan: number = None, posinf: number = None, neginf: number = None)", binder: operator}}
examples:
- Tensor([nan, inf, -inf, 1.0], ms.float32).nan_to_num()
- Tensor([nan, inf, -inf, 1.0], ms.float32).nan_to_num(1, 2, 3)
