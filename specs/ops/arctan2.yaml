api: ops.arctan2
gradient: true
alias: ops.atan2
example: ops.arctan2(Tensor([1, 2, 3], ms.float32), Tensor([2, 2, 2], ms.float32))
