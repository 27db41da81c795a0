api: Tensor.scatter_mul
gradient: true
mirrors: ops.tensor_scatter_mul
example: Tensor([1, 2, 3], ms.float32).scatter_mul(Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
