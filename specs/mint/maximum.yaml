api: mint.maximum
since: 2.3
alias: ops.maximum
example: mint.maximum(Tensor([1.5, -4.0]), 0)
