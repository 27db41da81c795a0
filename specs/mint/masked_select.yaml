api: mint.masked_select
since: 2.4
gradient: true
alias: ops.masked_select
example: mint.masked_select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([True, False, True]))
