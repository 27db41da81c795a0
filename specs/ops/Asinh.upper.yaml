api: ops.Asinh
form: class
gradient: true
like: ops.asinh
signature: "(x: tensor, /)"
example: ops.Asinh()(Tensor([-0.5, 0.25, 0.75], ms.float32))
