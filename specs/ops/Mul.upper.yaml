api: ops.Mul
form: class
gradient: true
like: ops.mul
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.Mul()(Tensor([7, -3], ms.int32), 2)
