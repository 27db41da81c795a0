api: ops.AssignSub
form: class
like: ops.assign_sub
signature: "(variable: tensor, value: tensor | number, /)"
binder: operator
example: ops.AssignSub()(Tensor([4, 5], ms.float32), Tensor([1, 2], ms.float32))
