api: ops.Abs
form: class
gradient: true
like: ops.abs
signature: "(x: tensor, /)"
example: ops.Abs()(Tensor([-0.5, 0.25, 0.75], ms.float32))
