api: ops.InTopK
form: class
like: ops.intopk
init: "(k: int)"
signature: "(x: tensor, y: tensor, /)"
example: ops.InTopK(1)(Tensor([[1, 5], [4, 2]], ms.float32), Tensor([1, 1]))
