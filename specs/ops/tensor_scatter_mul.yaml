api: ops.tensor_scatter_mul
about: The tensor with values multiplied in, at the coordinates that the indices hold.
gradient: true
like: ops.tensor_scatter_add
with: {combine: multiply}
example: ops.tensor_scatter_mul(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
