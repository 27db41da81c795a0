api: ops.ger
about: The product of each element of one vector with each of another.
accuracy: ieee
gradient: true
signature: "(input: tensor, vec2: tensor)"
op: outer
promote: same
dtypes: floats - bfloat16
refuses: [factors-of-rank-0, factors-above-rank-1]
example: ops.ger(Tensor([1, 2], ms.float32), Tensor([1, 2, 3], ms.float32))
