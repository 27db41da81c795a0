api: ops.Pdist
form: class
gradient: true
like: ops.pdist
init: "(p: float = 2.0)"
signature: "(x: tensor, /)"
example: ops.Pdist()(Tensor([[1, 2], [4, 3]], ms.float32))
