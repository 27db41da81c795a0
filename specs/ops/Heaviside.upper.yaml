api: ops.Heaviside
form: class
gradient: true
like: ops.heaviside
signature: "(x: tensor, y: tensor, /)"
example: ops.Heaviside()(Tensor([0, 0.5, 1], ms.float32), Tensor([3, 1, 2], ms.float32))
