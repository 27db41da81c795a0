api: ops.Geqrf
form: class
gradient: true
like: ops.geqrf
signature: "(input: tensor, /)"
example: ops.Geqrf()(Tensor([[4, 1], [2, 3]], ms.float32))
