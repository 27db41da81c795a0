api: ops.select
about: Elements from one operand where a condition holds, and from another elsewhere.
gradient: true
overload: choose
signature: "(cond: tensor, x: tensor | number, y: tensor | number)"
op: where
with: {condition: cond, number: like_condition, to_empty: refused}
promote: same
dtypes: all - bfloat16
requires: {condition: bool}
refuses:
- two-number-values
- {when: {dtype: all - int32, args: {x: {is: int | bool}}}, fault: mixed, why: &int an int needs an int32 tensor}
- {when: {dtype: all - int32, args: {y: {is: int | bool}}}, fault: mixed, why: *int}
- {when: {dtype: all - float32, args: {x: {is: float}}}, fault: mixed, why: &float a float needs a float32 tensor}
- {when: {dtype: all - float32, args: {y: {is: float}}}, fault: mixed, why: *float}
changes:
- release: 2.3
  summary: The parameters are named condition, input and other, and the function is the same as where.
  source: core/ops/ops_def/select_op.yaml
  portable: select(cond, x, y)
  alias: ops.where
example: ops.select(Tensor([True, False, True]), Tensor([1, 2, 3], ms.float32), 0)
