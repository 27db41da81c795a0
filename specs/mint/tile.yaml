api: mint.tile
since: 2.3
gradient: true
alias: ops.tile
example: mint.tile(Tensor([1, 2, 3, 4]), (2,))
