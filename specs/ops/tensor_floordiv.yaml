api: ops.tensor_floordiv
gradient: true
like: ops.FloorDiv
example: ops.tensor_floordiv(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
