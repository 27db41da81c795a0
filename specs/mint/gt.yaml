api: mint.gt
since: 2.3
alias: ops.gt
example: mint.gt(Tensor([7, -3], ms.int32), 7)
