api: ops.lstsq
about: The least-squares solution of a system of full rank, or the shortest one where there are several.
accuracy: 16 ulp + sum
gradient: true
signature: "(input: tensor, A: tensor)"
op: least_squares
promote: same
dtypes: floats - bfloat16
backward: raises
example: ops.lstsq(Tensor([[4, 1], [2, 3]], ms.float32), Tensor([[1], [2]], ms.float32))
