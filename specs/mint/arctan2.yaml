api: mint.arctan2
since: 2.3
gradient: true
alias: mint.atan2
example: mint.arctan2(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]))
