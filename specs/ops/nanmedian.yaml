api: ops.nanmedian
about: The middle one of the elements that are not NaN along an axis, and its position.
since: 2.1
source: function/math_func.py
gradient: true
like: ops.median
with: {ignore_nan: True}
example: ops.nanmedian(Tensor([[1, nan], [4, 2]], ms.float32))
