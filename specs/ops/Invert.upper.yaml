api: ops.Invert
form: class
like: ops.invert
signature: "(x: tensor, /)"
example: ops.Invert()(Tensor([7, 3, 2], ms.int32))
