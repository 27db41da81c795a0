api: ops.ApproximateEqual
form: class
like: ops.approximate_equal
init: "(tolerance: float = 1e-05)"
signature: "(x: tensor, y: tensor, /)"
example: ops.ApproximateEqual(1.5)(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
