api: ops.Igammac
form: class
gradient: true
like: ops.igammac
signature: "(x: tensor, y: tensor, /)"
example: ops.Igammac()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
