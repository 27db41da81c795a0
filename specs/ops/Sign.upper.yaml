api: ops.Sign
form: class
gradient: true
like: ops.sign
signature: "(x: tensor, /)"
example: ops.Sign()(Tensor([-0.5, 0.25, 0.75], ms.float32))
