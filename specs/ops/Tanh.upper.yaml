api: ops.Tanh
form: class
gradient: true
like: ops.tanh
signature: "(x: tensor, /)"
example: ops.Tanh()(Tensor([-0.5, 0.25, 0.75], ms.float32))
