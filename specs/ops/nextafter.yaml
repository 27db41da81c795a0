api: ops.nextafter
about: The next number after each element in the direction of `other`.
gradient: true
signature: "(input: tensor, other: tensor)"
op: nextafter
dtypes: float32 + float64
promote: same
refuses: [unequal-shapes-unchecked]
example: ops.nextafter(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
