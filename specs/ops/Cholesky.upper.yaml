api: ops.Cholesky
form: class
gradient: true
like: ops.cholesky
init: "(upper: bool = False)"
signature: "(input_x: tensor, /)"
example: ops.Cholesky(upper=True)(Tensor([[4, 2], [2, 5]], ms.float32))
