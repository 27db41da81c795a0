api: ops.Asin
form: class
gradient: true
like: ops.asin
signature: "(x: tensor, /)"
example: ops.Asin()(Tensor([-0.5, 0.25, 0.75], ms.float32))
