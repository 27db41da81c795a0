api: mint.triu
since: 2.3
gradient: true
alias: ops.triu
example: mint.triu(Tensor([[1, 2, 3], [4, 5, 6]]))
