api: ops.tensor_pow
gradient: true
like: ops.Pow
example: ops.tensor_pow(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
