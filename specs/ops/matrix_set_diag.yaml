api: ops.matrix_set_diag
about: Matrices with a band of their diagonals replaced.
gradient: true
signature: "(x: tensor, diagonal: tensor, k: int | tensor = 0, align: str = 'RIGHT_LEFT')"
op: matrix_set_diag
requires: {k: int32}
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.matrix_set_diag(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([4, 5], ms.float32), 1)
