api: ops.MatrixSetDiagV3
form: class
gradient: true
like: ops.matrix_set_diag
init: "(align: str = 'RIGHT_LEFT')"
signature: "(x: tensor, diagonal: tensor, k: tensor, /)"
example: >-
  ops.MatrixSetDiagV3()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([4, 5], ms.float32), Tensor(0, ms.int32))
