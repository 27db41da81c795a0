api: nn.Sigmoid
form: class
gradient: true
like: ops.sigmoid
signature: "(x: tensor)"
example: nn.Sigmoid()(Tensor([-2, 1, 4], ms.float32))
