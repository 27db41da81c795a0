api: ops.Sinc
form: class
like: ops.sinc
signature: "(x: tensor, /)"
example: ops.Sinc()(Tensor([-0.5, 0.25, 0.75], ms.float32))
