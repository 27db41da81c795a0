api: ops.gather_d
gradient: true
like: ops.gather_elements
signature: "(x: tensor, dim: int | tensor, index: tensor)"
binder: operator
example: ops.gather_d(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([[2], [0]]))
