api: ops.Acosh
form: class
gradient: true
like: ops.acosh
signature: "(x: tensor, /)"
example: ops.Acosh()(Tensor([1, 2, 4], ms.float32))
