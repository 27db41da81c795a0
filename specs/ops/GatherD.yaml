api: ops.GatherD
form: class
gradient: true
like: ops.gather_d
signature: "(x: tensor, dim: int | tensor, index: tensor, /)"
binder: operator
example: ops.GatherD()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([[2], [0]]))
