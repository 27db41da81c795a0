api: ops.tensor_le
like: ops.LessEqual
example: ops.tensor_le(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
