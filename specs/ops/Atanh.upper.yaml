api: ops.Atanh
form: class
gradient: true
like: ops.atanh
signature: "(x: tensor, /)"
example: ops.Atanh()(Tensor([-0.5, 0.25, 0.75], ms.float32))
