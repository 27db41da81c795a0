api: ops.argwhere
like: ops.nonzero
signature: "(input: tensor)"
example: ops.argwhere(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
