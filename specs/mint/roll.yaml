api: mint.roll
since: 2.4
alias: ops.roll
example: mint.roll(Tensor([1, 2, 3, 4]), 1)
