api: ops.bitwise_xor
about: The bits that are set in just one operand.
like: ops.bitwise_and
with: {connective: xor}
examples:
- ops.bitwise_xor(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- ops.bitwise_xor(Tensor([7, -3], ms.int32), 2)
