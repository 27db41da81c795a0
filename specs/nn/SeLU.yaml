api: nn.SeLU
form: class
gradient: true
like: ops.selu
signature: "(input_x: tensor)"
example: nn.SeLU()(Tensor([-2, 1, 4], ms.float32))
