api: Tensor.scatter_min
gradient: true
mirrors: ops.tensor_scatter_min
example: Tensor([1, 2, 3], ms.float32).scatter_min(Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
