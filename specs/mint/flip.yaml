api: mint.flip
since: 2.3
gradient: true
alias: ops.flip
example: mint.flip(Tensor([1, 2, 3, 4]), (0,))
