api: ops.Orgqr
form: class
gradient: true
like: ops.orgqr
signature: "(x: tensor, tau: tensor, /)"
example: ops.Orgqr()(Tensor([[4, 1], [2, 3]], ms.float32), Tensor([1, 2], ms.float32))
