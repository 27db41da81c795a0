api: nn.CELU
form: class
gradient: true
like: ops.celu
init: "(alpha: float = 1.0)"
signature: "(x: tensor)"
binder: primitive
example: nn.CELU()(Tensor([-2, 1, 4], ms.float32))
