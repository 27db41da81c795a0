api: ops.OnesLike
form: class
gradient: true
like: ops.ones_like
signature: "(x: tensor, /)"
example: ops.OnesLike()(Tensor([1, 2, 3], ms.float32))
