api: ops.Softsign
form: class
gradient: true
like: ops.softsign
signature: "(input_x: tensor, /)"
example: ops.Softsign()(Tensor([-2, 1, 4], ms.float32))
