api: ops.IsInf
form: class
like: ops.isinf
signature: "(x: tensor, /)"
example: ops.IsInf()(Tensor([-0.5, 0.25, 0.75], ms.float32))
