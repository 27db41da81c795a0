api: ops.tensor_slice
gradient: true
like: ops.slice
signature: "(input_x: tensor, begin: tuple[int] | list[int] | tensor, size: tuple[int] | list[int] | tensor, /)"
binder: operator
example: ops.tensor_slice(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (0, 1), (2, -1))
