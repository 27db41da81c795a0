api: ops.tensor_gt
like: ops.Greater
example: ops.tensor_gt(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
