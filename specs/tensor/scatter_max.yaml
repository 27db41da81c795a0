api: Tensor.scatter_max
gradient: true
mirrors: ops.tensor_scatter_max
example: Tensor([1, 2, 3], ms.float32).scatter_max(Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
