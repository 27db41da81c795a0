api: nn.ELU
form: class
gradient: true
like: ops.elu
init: "(alpha: float = 1.0)"
signature: "(x: tensor)"
binder: primitive
example: nn.ELU()(Tensor([-2, 1, 4], ms.float32))
