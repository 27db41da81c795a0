api: ops.Inv
form: class
gradient: true
like: ops.inv
signature: "(x: tensor, /)"
example: ops.Inv()(Tensor([1, 2, 4], ms.float32))
