api: mint.le
since: 2.3
alias: ops.le
example: mint.le(Tensor([7, -3], ms.int32), 7)
