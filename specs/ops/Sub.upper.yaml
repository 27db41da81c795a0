api: ops.Sub
form: class
gradient: true
like: ops.sub
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.Sub()(Tensor([7, -3], ms.int32), 2)
