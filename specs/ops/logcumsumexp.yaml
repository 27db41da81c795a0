api: ops.logcumsumexp
about: The logarithm of the running sums of the exponentials along an axis.
accuracy: 2 ulp + sum
since: 2.1
source: function/math_func.py
gradient: true
signature: "(input: tensor, axis: int)"
op: scan_logsumexp
dtypes: floats - bfloat16
example: ops.logcumsumexp(Tensor([[1, 5], [4, 2]], ms.float32), 1)
