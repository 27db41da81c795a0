api: ops.matrix_diag
about: Matrices with the given diagonals, and a padding value elsewhere.
gradient: true
signature: >-
  (x: tensor, k: int | tensor = 0, num_rows: int | tensor = -1, num_cols: int | tensor = -1, padding_value: int | float
  | tensor = 0, align: str = 'RIGHT_LEFT')
op: matrix_diag
dtypes: real - bfloat16
no_kernel: bfloat16
requires: {k: int32, num_rows: int32, num_cols: int32}
errors: {no_kernel: TypeError}
refuses:
- empty
constant: [padding_value]
example: ops.matrix_diag(Tensor([4, 5], ms.float32), 1, padding_value=9)
