api: ops.Cdist
form: class
gradient: true
like: ops.cdist
init: "(p: float = 2.0)"
signature: "(x1: tensor, x2: tensor, /)"
binder: primitive
example: ops.Cdist()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
