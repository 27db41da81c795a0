api: ops.Log1p
form: class
gradient: true
like: ops.log1p
signature: "(x: tensor, /)"
example: ops.Log1p()(Tensor([1, 2, 4], ms.float32))
