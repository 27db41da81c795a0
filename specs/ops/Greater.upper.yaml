api: ops.Greater
form: class
like: ops.greater
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.Greater()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
