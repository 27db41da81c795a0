api: Tensor.scatter_div
gradient: true
mirrors: ops.tensor_scatter_div
example: Tensor([1, 2, 3], ms.float32).scatter_div(Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
