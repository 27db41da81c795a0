api: ops.tensor_sub
gradient: true
like: ops.Sub
example: ops.tensor_sub(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
