api: ops.divide
gradient: true
alias: ops.div
example: ops.divide(Tensor([1, 2, 3], ms.float32), Tensor([2, 2, 2], ms.float32))
