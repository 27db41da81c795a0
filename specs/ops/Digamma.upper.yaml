api: ops.Digamma
form: class
gradient: true
like: ops.digamma
signature: "(x: tensor, /)"
example: ops.Digamma()(Tensor([1, 2, 4], ms.float32))
