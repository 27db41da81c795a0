api: ops.aminmax
about: The least and the greatest elements along an axis.
accuracy: equal
gradient: true
signature: "(input: tensor, *, axis: int = 0, keepdims: bool = False)"
op: both_extremes
dtypes: real - bfloat16
changes:
- release: 2.1
  summary: "`axis=None` takes all elements."
  source: function/math_func.py
  signature: "(input: tensor, *, axis: int | None = 0, keepdims: bool = False)"
- {release: 2.8, summary: The axis may be a NumPy integer., update: {main: {binder: operator}}}
examples:
- ops.aminmax(Tensor([[1, 5], [4, 2]], ms.float32), axis=1)
- ops.aminmax(Tensor([[1, 5], [4, 2]], ms.float32), axis=None)
