api: mint.reshape
since: 2.4
gradient: true
alias: ops.reshape
example: mint.reshape(Tensor([[1, 2, 3], [4, 5, 6]]), (3, 2))
