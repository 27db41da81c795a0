api: nn.RReLU
form: class
like: ops.rrelu
init: "(lower: float | int = 0.125, upper: float | int = 0.3333333333333333)"
signature: "(x: tensor)"
example: nn.RReLU()(Tensor([1, 2], ms.float32))
