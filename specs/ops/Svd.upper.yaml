api: ops.Svd
about: The singular values of each matrix, the greatest first, and its left and right singular vectors.
form: class
gradient: true
like: ops.svd
init: "(full_matrices: bool = False, compute_uv: bool = True)"
signature: "(input: tensor, /)"
with: {unwanted: placeholders}
example: ops.Svd()(Tensor([[4, 1], [2, 3]], ms.float32))
