api: ops.LogSpace
form: class
gradient: true
like: ops.logspace
init: "(steps: int = 10, base: int = 10, dtype: dtype = ms.float32)"
signature: "(start: tensor, end: tensor, /)"
example: ops.LogSpace(3, 10, ms.float32)(Tensor(0.0), Tensor(2.0))
