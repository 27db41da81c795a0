api: ops.Add
form: class
gradient: true
like: ops.add
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.Add()(Tensor([7, -3], ms.int32), 2)
