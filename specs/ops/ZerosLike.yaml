api: ops.ZerosLike
form: class
gradient: true
like: ops.zeros_like
signature: "(x: tensor, /)"
example: ops.ZerosLike()(Tensor([1, 2, 3], ms.float32))
