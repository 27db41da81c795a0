api: ops.Renorm
form: class
gradient: true
like: ops.renorm
init: "(p: int, dim: int, maxnorm: float)"
signature: "(x: tensor, /)"
example: ops.Renorm(2, 0, 4.75)(Tensor([[1, 5], [4, 2]], ms.float32))
