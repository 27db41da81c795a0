api: mint.divide
since: 2.3
gradient: true
alias: ops.div
example: mint.divide(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
