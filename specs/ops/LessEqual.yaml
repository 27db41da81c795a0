api: ops.LessEqual
form: class
like: ops.less_equal
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.LessEqual()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
