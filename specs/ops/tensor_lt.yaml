api: ops.tensor_lt
like: ops.Less
example: ops.tensor_lt(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
