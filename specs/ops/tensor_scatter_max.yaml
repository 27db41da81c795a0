api: ops.tensor_scatter_max
about: The tensor with values that replace lesser ones, at the coordinates that the indices hold.
accuracy: equal
gradient: true
like: ops.tensor_scatter_add
with: {combine: max}
example: ops.tensor_scatter_max(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
