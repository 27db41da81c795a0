api: ops.MatrixInverse
form: class
gradient: true
like: ops.inverse
init: "(adjoint: bool = False)"
signature: "(x: tensor, /)"
example: ops.MatrixInverse(adjoint=True)(Tensor([[4, 1], [2, 3]], ms.float32))
