api: nn.Mish
form: class
gradient: true
like: ops.mish
signature: "(input_x: tensor)"
example: nn.Mish()(Tensor([-2, 1, 4], ms.float32))
