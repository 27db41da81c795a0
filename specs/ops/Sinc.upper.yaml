api: ops.Sinc
form: class
gradient: true
like: ops.sinc
signature: "(x: tensor, /)"
example: ops.Sinc()(Tensor([-0.5, 0.25, 0.75], ms.float32))
