api: ops.MatrixDiagPartV3
form: class
gradient: true
like: ops.matrix_diag_part
init: "(align: str = 'RIGHT_LEFT')"
signature: "(x: tensor, k: tensor, padding_value: tensor, /)"
example: ops.MatrixDiagPartV3()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor(0, ms.int32), Tensor(9, ms.float32))
