api: Tensor.arctan2
gradient: true
alias: Tensor.atan2
example: Tensor([1, 2, 3], ms.float32).arctan2(Tensor([2, 2, 2], ms.float32))
