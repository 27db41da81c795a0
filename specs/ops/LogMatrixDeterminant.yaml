api: ops.LogMatrixDeterminant
form: class
gradient: true
like: ops.slogdet
signature: "(input: tensor, /)"
example: ops.LogMatrixDeterminant()(Tensor([[4, 1], [2, 3]], ms.float32))
