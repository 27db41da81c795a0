api: mint.ne
since: 2.3
alias: ops.ne
example: mint.ne(Tensor([7, -3], ms.int32), 7)
