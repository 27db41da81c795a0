api: ops.logaddexp2
about: The binary logarithm of the sum of 2 to the power of each of two tensors.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, other: tensor)"
op: logaddexp2
dtypes: floats - bfloat16
requires: {x: floats, y: floats}
example: ops.logaddexp2(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
