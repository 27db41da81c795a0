api: mint.roll
since: 2.4
gradient: true
alias: ops.roll
example: mint.roll(Tensor([1, 2, 3, 4]), 1)
