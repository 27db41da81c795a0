api: ops.igammac
about: The regularised upper incomplete gamma function, with the first operand as its shape.
accuracy: 16 ulp + sum
gradient: true
signature: "(input: tensor, other: tensor)"
op: igammac
promote: same
dtypes: float32 + float64
example: ops.igammac(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
