api: mint.lt
since: 2.3
alias: ops.lt
examples:
- mint.lt(Tensor([7, -3], ms.int32), 0)
- mint.lt(Tensor([100], ms.uint8), -1)
