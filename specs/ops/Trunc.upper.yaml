api: ops.Trunc
form: class
gradient: true
like: ops.trunc
signature: "(x: tensor, /)"
example: ops.Trunc()(Tensor([-0.5, 0.25, 0.75], ms.float32))
