api: ops.where
about: Elements from one operand where a condition holds, and from another elsewhere.
gradient: true
overload: choose
signature: "(condition: tensor, x: tensor | number, y: tensor | number)"
op: where
with: {to_empty: refused}
promote: same
scalars: exact
dtypes: all - bfloat16
requires: {condition: bool}
refuses:
- two-number-values
- {when: {args: {condition: {rank: 0}, x: {rank: 0}, y: {rank: 0}}}, fault: rank, why: &axis the result needs an axis}
- {when: {args: {condition: {rank: 0}, x: {rank: 0}, y: {is_not: tensor}}}, fault: rank, why: *axis}
- {when: {args: {condition: {rank: 0}, x: {is_not: tensor}, y: {rank: 0}}}, fault: rank, why: *axis}
changes:
- release: 2.3
  summary: The values are named input and other, and a Python number no longer takes the tensor's dtype.
  source: function/array_func.py
  portable: where(condition, x, y)
  update:
    choose:
      signature: "(condition: tensor, input: tensor | number, other: tensor | number)"
      binder: operator
      with: {to_empty: allowed}
      scalars: tensor
      refuses: []
- release: 2.4
  summary: The two values are promoted to one dtype, so an integer tensor with a Python float gives float32.
  source: op_def/yaml/select_op.yaml
  promote: release
  scalars: float32
examples:
- ops.where(Tensor([True, False, True]), Tensor([1, 2, 3], ms.int32), 0.5)
- ops.where(Tensor([True, False, True]), x=Tensor([1, 2, 3], ms.float32), y=0.0)
