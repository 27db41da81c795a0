api: ops.svd
about: The singular values of each matrix, the greatest first, and its left and right singular vectors.
accuracy: property
gradient: true
signature: "(input: tensor, full_matrices: bool = False, compute_uv: bool = True)"
op: svd
dtypes: complex + float32 + float64
example: ops.svd(Tensor([[4, 1], [2, 3]], ms.float32))
