api: Tensor.equal
mirrors: ops.equal
changes:
# Tried: the compiler's method has that name at every tag, but 2.0.0 takes `other` too, and the cause was not found.
- release: 2.7
  after: 2.0
  when: graph
  summary: Compiled code calls the operand `y`.
  signature: "(y: tensor | number)"
examples:
- Tensor([7, -3], ms.int32).equal(7)
- Tensor([44], ms.int8).equal(300)
