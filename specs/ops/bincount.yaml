api: ops.bincount
about: How often each whole number occurs, or the sum of its weights.
accuracy: 1 ulp + sum
overload: count
signature: "(input: tensor, weights: tensor = None, minlength: int = 0)"
op: bincount
dtypes: bool + signed + uint8 + floats - bfloat16
changes:
- release: 2.1
  summary: A negative class raises, where it was skipped.
  source: function/math_func.py
  with: {negatives: refused}
- release: 2.3
  summary: A negative class is skipped again, and the classes may be of any unsigned or complex dtype.
  source: function/math_func.py
  with: {negatives: skipped}
  dtypes: all - bfloat16
example: ops.bincount(Tensor([1, -1, 3]))
