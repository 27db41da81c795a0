api: ops.tensor_mul
gradient: true
like: ops.Mul
example: ops.tensor_mul(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
