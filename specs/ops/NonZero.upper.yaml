api: ops.NonZero
form: class
like: ops.nonzero
signature: "(input: tensor, /)"
example: ops.NonZero()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
