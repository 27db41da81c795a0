api: Tensor.hsplit
gradient: true
mirrors: ops.hsplit
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).hsplit(2)
