api: ops.tensor_sub
like: ops.Sub
example: ops.tensor_sub(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
