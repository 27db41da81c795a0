api: ops.is_floating_point
about: Whether the dtype is a real floating-point one.
like: ops.is_complex
with: {family: ieee_float}
changes:
- {release: 2.3, summary: bfloat16 counts as floating point., source: function/math_func.py, with: {family: float}}
example: ops.is_floating_point(Tensor([1, 2, 3], ms.float32))
