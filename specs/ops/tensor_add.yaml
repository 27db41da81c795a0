api: ops.tensor_add
gradient: true
like: ops.Add
example: ops.tensor_add(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
