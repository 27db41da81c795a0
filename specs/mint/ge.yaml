api: mint.ge
since: 2.6
alias: ops.greater_equal
example: mint.ge(Tensor([7, -3], ms.int32), 7)
