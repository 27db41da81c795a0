api: ops.Sort
form: class
gradient: true
like: ops.sort
init: "(axis: int = -1, descending: bool = False)"
signature: "(x: tensor, /)"
example: ops.Sort(0, True)(Tensor([[1, 5], [4, 2]], ms.float32))
