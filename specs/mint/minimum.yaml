api: mint.minimum
since: 2.3
gradient: true
alias: ops.minimum
example: mint.minimum(Tensor([1.5, -4.0]), 0)
