api: ops.logaddexp
about: The logarithm of the sum of the exponentials of two tensors.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, other: tensor)"
op: logaddexp
dtypes: floats - bfloat16
requires: {x: floats, y: floats}
example: ops.logaddexp(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
