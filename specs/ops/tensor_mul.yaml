api: ops.tensor_mul
like: ops.Mul
example: ops.tensor_mul(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
