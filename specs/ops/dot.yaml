api: ops.dot
accuracy: 2 ulp + sum
overloads:
  matrices:
    signature: "(input: tensor, other: tensor)"
    kernel: dot
    promote: same
    dtypes: float16 + float32
