api: ops.tensor_mod
gradient: true
like: ops.FloorMod
example: ops.tensor_mod(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
