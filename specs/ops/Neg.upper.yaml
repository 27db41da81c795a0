api: ops.Neg
form: class
gradient: true
like: ops.neg
signature: "(x: tensor, /)"
example: ops.Neg()(Tensor([-0.5, 0.25, 0.75], ms.float32))
