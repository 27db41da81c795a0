api: Tensor.gather_nd
gradient: true
mirrors: ops.gather_nd
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).gather_nd(Tensor([[1]]))
