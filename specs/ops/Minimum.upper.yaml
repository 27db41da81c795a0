api: ops.Minimum
form: class
gradient: true
like: ops.minimum
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.Minimum()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
