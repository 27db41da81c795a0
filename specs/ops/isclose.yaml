api: ops.isclose
about: Whether each pair of elements is within a relative and an absolute tolerance.
overload: plain
signature: "(x1: tensor, x2: tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False)"
op: isclose
promote: same
dtypes: signed + uint8 + floats - bfloat16
refuses:
- {when: {args: {rtol: {within: ..0, differs: 0}}}, fault: value, why: rtol cannot be negative}
- {when: {args: {atol: {within: ..0, differs: 0}}}, fault: value, why: atol cannot be negative}
changes:
- release: 2.2
  summary: The parameters `x1` and `x2` are now `input` and `other`.
  source: function/math_func.py
  portable: isclose(x1, x2, rtol=rtol, atol=atol, equal_nan=equal_nan)
  signature: "(input: tensor, other: tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False)"
- release: 2.3
  summary: A tolerance may be an int, a bool or negative.
  source: core/ops/ops_def/isclose_op.yaml
  signature: >-
    (input: tensor, other: tensor, rtol: float | int | bool = 1e-05, atol: float | int | bool = 1e-08, equal_nan: bool =
    False)
  refuses: []
- release: 2.3
  summary: bool works.
  source: core/ops/ops_func_impl/isclose.cc
  dtypes: bool + signed + uint8 + floats - bfloat16
examples:
- ops.isclose(Tensor([1.5, -4.0]), Tensor([1.501, -4.0]))
- ops.isclose(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]), atol=1)
