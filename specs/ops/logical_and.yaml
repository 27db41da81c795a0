api: ops.logical_and
about: Whether both operands are true, element by element.
overload: plain
signature: "(input: tensor | bool | np.bool, other: tensor | bool | np.bool)"
op: logical
with: {connective: and}
promote: none
dtypes: real + bool - bfloat16
requires: {y: real + bool - bfloat16}
refuses: [two-numbers]
changes:
- release: 2.3
  summary: >-
    Operands are promoted instead of cast to bool, so complex ones work, and uint16, uint32 and uint64 no longer mix
    with other dtypes.
  source: function/math_func.py
  signature: "(input: tensor | bool, other: tensor | bool)"
  promote: release
  dtypes: all - bfloat16
  requires: {}
  refuses: []
examples:
- ops.logical_and(Tensor([True, False]), True)
- ops.logical_and(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))
