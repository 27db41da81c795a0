api: ops.orgqr
about: The first columns of the product of the reflections that `geqrf` packs.
accuracy: 16 ulp + sum
gradient: true
signature: "(input: tensor, input2: tensor)"
op: unpacked_q
promote: same
dtypes: complex + float32 + float64
backward: raises
example: ops.orgqr(Tensor([[4, 1], [2, 3]], ms.float32), Tensor([1, 2], ms.float32))
