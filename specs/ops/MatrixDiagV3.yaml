api: ops.MatrixDiagV3
form: class
gradient: true
like: ops.matrix_diag
init: "(align: str = 'RIGHT_LEFT')"
signature: "(x: tensor, k: tensor, num_rows: tensor, num_cols: tensor, padding_value: tensor, /)"
example: >-
  ops.MatrixDiagV3()(Tensor([4, 5], ms.float32), Tensor(0, ms.int32), Tensor(2, ms.int32), Tensor(3, ms.int32),
  Tensor(9, ms.float32))
