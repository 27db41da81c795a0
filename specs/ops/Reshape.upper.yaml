api: ops.Reshape
form: class
gradient: true
like: ops.reshape
signature: "(input: tensor, shape: tuple[int] | list[int] | tensor, /)"
binder: operator
example: ops.Reshape()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (-1, 2))
