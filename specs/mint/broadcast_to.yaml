api: mint.broadcast_to
since: 2.3
gradient: true
alias: ops.broadcast_to
example: mint.broadcast_to(Tensor([1, 2, 3, 4]), (2, 4))
