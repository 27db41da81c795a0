api: ops.Floor
form: class
gradient: true
like: ops.floor
signature: "(x: tensor, /)"
example: ops.Floor()(Tensor([-0.5, 0.25, 0.75], ms.float32))
