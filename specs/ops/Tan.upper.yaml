api: ops.Tan
form: class
gradient: true
like: ops.tan
signature: "(x: tensor, /)"
example: ops.Tan()(Tensor([-0.5, 0.25, 0.75], ms.float32))
