api: ops.Atan2
form: class
gradient: true
like: ops.atan2
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.Atan2()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
