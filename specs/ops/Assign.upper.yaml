api: ops.Assign
form: class
like: ops.assign
signature: "(variable: tensor, value: tensor | number, /)"
binder: operator
example: ops.Assign()(Tensor([4, 5], ms.float32), Tensor([1, 2], ms.float32))
