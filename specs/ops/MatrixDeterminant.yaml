api: ops.MatrixDeterminant
form: class
gradient: true
like: ops.det
signature: "(input: tensor, /)"
example: ops.MatrixDeterminant()(Tensor([[4, 1], [2, 3]], ms.float32))
