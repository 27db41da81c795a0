api: ops.CholeskyInverse
form: class
gradient: true
like: ops.cholesky_inverse
init: "(upper: bool = False)"
signature: "(input_x: tensor, /)"
example: ops.CholeskyInverse()(Tensor([[2, 0], [1, 4]], ms.float32))
