api: mint.not_equal
since: 2.5
alias: ops.not_equal
example: mint.not_equal(Tensor([7, -3], ms.int32), 7)
