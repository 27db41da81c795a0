api: ops.ReduceProd
form: class
gradient: true
like: ops.prod
init: "(keep_dims: bool = False)"
signature: "(x: tensor, axis: ints | tensor = (), /)"
binder: operator
example: ops.ReduceProd(True)(Tensor([[1, 5], [4, 2]], ms.float32), 1)
