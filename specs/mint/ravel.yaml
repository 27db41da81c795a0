api: mint.ravel
since: 2.5
gradient: true
alias: ops.ravel
example: mint.ravel(Tensor([[1, 2, 3], [4, 5, 6]]))
