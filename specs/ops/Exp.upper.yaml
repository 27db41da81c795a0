api: ops.Exp
form: class
gradient: true
like: ops.exp
signature: "(x: tensor, /)"
example: ops.Exp()(Tensor([-0.5, 0.25, 0.75], ms.float32))
