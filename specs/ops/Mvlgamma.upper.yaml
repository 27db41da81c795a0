api: ops.Mvlgamma
form: class
gradient: true
like: ops.mvlgamma
init: "(p: int)"
signature: "(x: tensor, /)"
example: ops.Mvlgamma(2)(Tensor([1, 2, 4], ms.float32))
