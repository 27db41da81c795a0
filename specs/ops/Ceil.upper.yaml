api: ops.Ceil
form: class
gradient: true
like: ops.ceil
signature: "(x: tensor, /)"
example: ops.Ceil()(Tensor([-0.5, 0.25, 0.75], ms.float32))
