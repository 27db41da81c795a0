api: ops.AssignAdd
form: class
like: ops.assign_add
signature: "(variable: tensor, value: tensor | number, /)"
binder: operator
example: x = Tensor([4, 5], ms.float32); ops.AssignAdd()(x, Tensor([1, 2], ms.float32)); x
