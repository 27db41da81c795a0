api: mint.logical_and
since: 2.3
alias: ops.logical_and
examples:
- mint.logical_and(Tensor([True, False]), True)
- mint.logical_and(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))
