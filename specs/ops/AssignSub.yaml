api: ops.AssignSub
form: class
like: ops.assign_sub
signature: "(variable: tensor, value: tensor | number, /)"
binder: operator
example: x = Tensor([4, 5], ms.float32); ops.AssignSub()(x, Tensor([1, 2], ms.float32)); x
