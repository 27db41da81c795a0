api: ops.Diag
form: class
gradient: true
like: ops.diag
signature: "(input: tensor, /)"
example: ops.Diag()(Tensor([1, 2, 3], ms.float32))
