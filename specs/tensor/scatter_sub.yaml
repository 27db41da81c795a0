api: Tensor.scatter_sub
gradient: true
mirrors: ops.tensor_scatter_sub
example: Tensor([1, 2, 3], ms.float32).scatter_sub(Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
