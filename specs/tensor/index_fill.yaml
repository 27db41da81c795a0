api: Tensor.index_fill
gradient: true
mirrors: ops.index_fill
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).index_fill(1, Tensor([0, 2], ms.int32), 9)
