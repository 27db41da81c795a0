api: ops.CeLU
form: class
gradient: true
like: ops.celu
init: "(alpha: float = 1.0)"
signature: "(x: tensor, /)"
binder: primitive
example: ops.CeLU()(Tensor([-2, 1, 4], ms.float32))
