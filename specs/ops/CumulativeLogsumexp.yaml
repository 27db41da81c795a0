api: ops.CumulativeLogsumexp
about: The logarithm of the running sums of the exponentials along an axis, from either end.
accuracy: 2 ulp + sum
form: class
gradient: true
init: "(exclusive: bool = False, reverse: bool = False)"
signature: "(x: tensor, axis: tensor, /)"
op: scan_logsumexp
dtypes: floats - bfloat16
requires: {axis: int16 + int32 + int64}
example: ops.CumulativeLogsumexp(True, True)(Tensor([[1, 5], [4, 2]], ms.float32), Tensor(1))
