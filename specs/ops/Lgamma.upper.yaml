api: ops.Lgamma
form: class
gradient: true
like: ops.lgamma
signature: "(x: tensor, /)"
example: ops.Lgamma()(Tensor([1, 2, 4], ms.float32))
