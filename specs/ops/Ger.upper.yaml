api: ops.Ger
form: class
gradient: true
like: ops.ger
signature: "(x1: tensor, x2: tensor, /)"
example: ops.Ger()(Tensor([1, 2], ms.float32), Tensor([1, 2, 3], ms.float32))
