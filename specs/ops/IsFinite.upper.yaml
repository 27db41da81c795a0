api: ops.IsFinite
form: class
like: ops.isfinite
signature: "(x: tensor, /)"
example: ops.IsFinite()(Tensor([-0.5, 0.25, 0.75], ms.float32))
