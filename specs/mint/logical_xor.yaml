api: mint.logical_xor
since: 2.4
alias: ops.logical_xor
examples:
- mint.logical_xor(Tensor([True, False]), True)
- mint.logical_xor(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))
