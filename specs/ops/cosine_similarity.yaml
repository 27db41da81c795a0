api: ops.cosine_similarity
about: The cosine of the angle between vectors along an axis.
accuracy: 8 ulp + sum
signature: "(x1: tensor, x2: tensor, dim: int = 1, eps: number | np.int | np.float = 1e-08)"
op: cosine_similarity
promote: none
example: ops.cosine_similarity(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
