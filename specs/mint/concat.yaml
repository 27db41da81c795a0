api: mint.concat
since: 2.4
gradient: true
alias: mint.cat
example: mint.concat([Tensor([1, 2, 3, 4]), Tensor([1, 2, 3, 4])])
