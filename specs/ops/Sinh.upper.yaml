api: ops.Sinh
form: class
gradient: true
like: ops.sinh
signature: "(x: tensor, /)"
example: ops.Sinh()(Tensor([-0.5, 0.25, 0.75], ms.float32))
