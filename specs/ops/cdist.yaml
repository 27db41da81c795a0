api: ops.cdist
about: The p-norm distance of each row of one matrix from each row of another.
accuracy: 8 ulp + sum
gradient: true
signature: "(x1: tensor, x2: tensor, p: float = 2.0)"
binder: primitive
op: cdist
promote: same
dtypes: floats - bfloat16
refuses:
- {when: {rank: 4..}, fault: rank, why: it takes two or three axes}
example: ops.cdist(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
