api: ops.IsNan
form: class
like: ops.isnan
signature: "(x: tensor, /)"
example: ops.IsNan()(Tensor([-0.5, 0.25, 0.75], ms.float32))
