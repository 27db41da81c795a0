api: ops.igamma
about: The regularised lower incomplete gamma function, with the first operand as its shape.
accuracy: 16 ulp + sum
gradient: true
signature: "(input: tensor, other: tensor)"
op: igamma
promote: same
dtypes: float32 + float64
example: ops.igamma(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
