api: ops.tensor_ge
like: ops.GreaterEqual
example: ops.tensor_ge(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
