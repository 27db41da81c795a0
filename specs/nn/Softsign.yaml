api: nn.Softsign
form: class
gradient: true
like: ops.softsign
signature: "(x: tensor)"
example: nn.Softsign()(Tensor([-2, 1, 4], ms.float32))
