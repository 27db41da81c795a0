api: ops.OneHot
form: class
gradient: true
like: ops.one_hot
init: "(axis: int = -1)"
signature: "(indices: tensor, depth: int | tensor, on_value: tensor, off_value: tensor, /)"
binder: operator
example: ops.OneHot()(Tensor([1, 0]), 3, Tensor(1, ms.float32), Tensor(0, ms.float32))
