api: ops.Erf
form: class
gradient: true
like: ops.erf
signature: "(x: tensor, /)"
example: ops.Erf()(Tensor([-0.5, 0.25, 0.75], ms.float32))
