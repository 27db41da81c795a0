api: mint.maximum
since: 2.3
gradient: true
alias: ops.maximum
example: mint.maximum(Tensor([1.5, -4.0]), 0)
