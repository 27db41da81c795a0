api: mint.less_equal
since: 2.3
alias: ops.less_equal
example: mint.less_equal(Tensor([7, -3], ms.int32), 7)
