api: mint.less
since: 2.3
alias: ops.less
examples:
- mint.less(Tensor([7, -3], ms.int32), 0)
- mint.less(Tensor([100], ms.uint8), -1)
