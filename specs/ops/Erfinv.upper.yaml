api: ops.Erfinv
form: class
gradient: true
like: ops.erfinv
signature: "(x: tensor, /)"
example: ops.Erfinv()(Tensor([0, 0.5, 1], ms.float32))
