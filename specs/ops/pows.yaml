api: ops.pows
gradient: true
alias: ops.tensor_pow
example: ops.pows(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
