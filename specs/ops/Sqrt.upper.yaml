api: ops.Sqrt
form: class
gradient: true
like: ops.sqrt
signature: "(x: tensor, /)"
example: ops.Sqrt()(Tensor([1, 2, 4], ms.float32))
