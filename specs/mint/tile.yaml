api: mint.tile
since: 2.3
alias: ops.tile
example: mint.tile(Tensor([1, 2, 3, 4]), (2,))
