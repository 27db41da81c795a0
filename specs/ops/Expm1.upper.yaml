api: ops.Expm1
form: class
gradient: true
like: ops.expm1
signature: "(x: tensor, /)"
example: ops.Expm1()(Tensor([-0.5, 0.25, 0.75], ms.float32))
