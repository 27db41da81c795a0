api: ops.Tril
form: class
gradient: true
like: ops.tril
init: "(diagonal: int = 0)"
signature: "(x: tensor, /)"
example: ops.Tril(1)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
