api: ops.Polar
form: class
like: ops.polar
signature: "(x: tensor, y: tensor, /)"
example: ops.Polar()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
