api: ops.heaviside
about: 1 where the input is positive, `values` where it is zero, and 0 elsewhere.
gradient: true
signature: "(input: tensor, values: tensor)"
op: heaviside
dtypes: real - bfloat16
promote: first
requires: {y: real - bfloat16}
refuses:
- {when: {mixed: true, dtype: ints}, fault: undefined, why: some pairs of dtypes are converted and others refused}
- {when: {dtype: floats, args: {y: {dtype: all - floats}}}, fault: mixed, why: only one operand is a float}
backward: raises
changes:
- release: 2.3
  summary: The second operand must have the dtype of the first, to which it used to be cast.
  source: core/ops/heaviside.cc
  promote: same
  refuses: []
example: ops.heaviside(Tensor([0, 0.5, 1], ms.float32), Tensor([3, 1, 2], ms.float32))
