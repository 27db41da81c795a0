api: ops.Cosh
form: class
gradient: true
like: ops.cosh
signature: "(x: tensor, /)"
example: ops.Cosh()(Tensor([-0.5, 0.25, 0.75], ms.float32))
