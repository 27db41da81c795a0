api: ops.MatrixPower
form: class
gradient: true
like: ops.matrix_power
init: "(n: int)"
signature: "(x: tensor, /)"
example: ops.MatrixPower(2)(Tensor([[[4, 1], [2, 3]]], ms.float32))
