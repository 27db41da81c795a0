api: ops.dot
accuracy: 2 ulp + sum
examples:
  - "ops.dot(Tensor([[1.0, 2.0]]), Tensor([[[3.0], [4.0]]]))"
overloads:
  matrices:
    signature: "(input: tensor, other: tensor)"
    kernel: dot
    promote: same
    dtypes: float16 + float32
