api: mint.greater
since: 2.3
alias: ops.greater
example: mint.greater(Tensor([7, -3], ms.int32), 7)
