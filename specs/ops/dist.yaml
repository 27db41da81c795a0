api: ops.dist
about: The `p`-norm of the difference of two tensors.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, other: tensor, p: int = 2)"
op: distance
dtypes: float16 + float32
no_kernel: uint32 + uint64 + bfloat16
errors: {no_kernel: TypeError}
example: ops.dist(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
