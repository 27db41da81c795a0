api: Tensor.equal
mirrors: ops.equal
changes:
- release: 2.0
  when: graph
  summary: Compiled code calls the operand `y`.
  signature: "(y: tensor | number)"
examples:
- Tensor([7, -3], ms.int32).equal(7)
- Tensor([44], ms.int8).equal(300)
