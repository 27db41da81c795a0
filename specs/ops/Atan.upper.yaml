api: ops.Atan
form: class
gradient: true
like: ops.atan
signature: "(x: tensor, /)"
example: ops.Atan()(Tensor([-0.5, 0.25, 0.75], ms.float32))
