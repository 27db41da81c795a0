api: ops.Igamma
form: class
gradient: true
like: ops.igamma
signature: "(x: tensor, y: tensor, /)"
example: ops.Igamma()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
