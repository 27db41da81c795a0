api: ops.Pow
form: class
gradient: true
like: ops.pow
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.Pow()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
