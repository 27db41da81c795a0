api: mint.greater_equal
since: 2.3
alias: ops.greater_equal
example: mint.greater_equal(Tensor([7, -3], ms.int32), 7)
