api: ops.Assign
form: class
like: ops.assign
signature: "(variable: tensor, value: tensor | number, /)"
binder: operator
example: x = Tensor([4, 5], ms.float32); ops.Assign()(x, Tensor([1, 2], ms.float32)); x
