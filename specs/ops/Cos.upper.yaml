api: ops.Cos
form: class
gradient: true
like: ops.cos
signature: "(x: tensor, /)"
example: ops.Cos()(Tensor([-0.5, 0.25, 0.75], ms.float32))
