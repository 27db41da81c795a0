api: nn.Tanh
form: class
gradient: true
like: ops.tanh
signature: "(x: tensor)"
example: nn.Tanh()(Tensor([-2, 1, 4], ms.float32))
