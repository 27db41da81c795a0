api: ops.Erfc
form: class
gradient: true
like: ops.erfc
signature: "(x: tensor, /)"
example: ops.Erfc()(Tensor([-0.5, 0.25, 0.75], ms.float32))
