api: ops.tensor_scatter_min
about: The tensor with values that replace greater ones, at the coordinates that the indices hold.
accuracy: equal
gradient: true
like: ops.tensor_scatter_add
with: {combine: min}
example: ops.tensor_scatter_min(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
