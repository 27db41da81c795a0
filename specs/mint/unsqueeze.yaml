api: mint.unsqueeze
since: 2.4
gradient: true
alias: ops.unsqueeze
example: mint.unsqueeze(Tensor([1, 2, 3, 4]), 0)
