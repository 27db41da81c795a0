api: ops.Sin
form: class
gradient: true
like: ops.sin
signature: "(x: tensor, /)"
example: ops.Sin()(Tensor([-0.5, 0.25, 0.75], ms.float32))
