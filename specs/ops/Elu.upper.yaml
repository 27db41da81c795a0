api: ops.Elu
form: class
gradient: true
like: ops.elu
init: "(alpha: float = 1.0)"
signature: "(input_x: tensor, /)"
binder: primitive
example: ops.Elu()(Tensor([-2, 1, 4], ms.float32))
