api: ops.bitwise_or
about: The bits that are set in either operand.
like: ops.bitwise_and
with: {connective: or}
examples:
- ops.bitwise_or(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- ops.bitwise_or(Tensor([7, -3], ms.int32), 2)
