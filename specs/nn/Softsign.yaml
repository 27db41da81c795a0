api: nn.Softsign
form: class
like: ops.softsign
signature: "(x: tensor)"
example: nn.Softsign()(Tensor([-2, 1, 4], ms.float32))
