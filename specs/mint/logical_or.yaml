api: mint.logical_or
since: 2.3
alias: ops.logical_or
examples:
- mint.logical_or(Tensor([True, False]), True)
- mint.logical_or(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))
