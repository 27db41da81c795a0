api: nn.IGamma
form: class
like: ops.igamma
signature: "(a: tensor, x: tensor)"
dtypes: float32
example: nn.IGamma()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
