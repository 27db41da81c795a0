api: ops.ZerosLike
form: class
like: ops.zeros_like
signature: "(x: tensor, /)"
example: ops.ZerosLike()(Tensor([1, 2, 3], ms.float32))
