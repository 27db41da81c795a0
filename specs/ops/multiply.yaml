api: ops.multiply
gradient: true
alias: ops.mul
example: ops.multiply(Tensor([1, 2, 3], ms.float32), Tensor([2, 2, 2], ms.float32))
