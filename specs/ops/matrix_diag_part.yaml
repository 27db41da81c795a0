api: ops.matrix_diag_part
about: A band of diagonals of each matrix, with a padding value beside the shorter ones.
gradient: true
signature: "(x: tensor, k: tensor, padding_value: tensor, align: str = 'RIGHT_LEFT')"
op: matrix_diag_part
requires: {k: int32}
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
constant: [padding_value]
example: >-
  ops.matrix_diag_part(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([0, 2], ms.int32), Tensor(9, ms.float32))
