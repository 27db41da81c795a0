api: ops.Slice
form: class
gradient: true
like: ops.slice
signature: "(input_x: tensor, begin: tuple[int] | list[int] | tensor, size: tuple[int] | list[int] | tensor, /)"
binder: operator
example: ops.Slice()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (0, 1), (2, -1))
