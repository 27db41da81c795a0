api: ops.Mish
form: class
gradient: true
like: ops.mish
signature: "(x: tensor, /)"
example: ops.Mish()(Tensor([-2, 1, 4], ms.float32))
