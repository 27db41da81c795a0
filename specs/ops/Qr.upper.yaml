api: ops.Qr
form: class
gradient: true
like: ops.qr
init: "(full_matrices: bool = False)"
signature: "(x: tensor, /)"
example: ops.Qr()(Tensor([[4, 1], [2, 3]], ms.float32))
