api: ops.floormod
gradient: true
alias: ops.tensor_mod
example: ops.floormod(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
