api: Tensor.multiply
gradient: true
like: ops.mul
signature: "(value: tensor | number)"
binder: operator
changes:
- release: 2.0
  when: graph
  summary: Compiled code calls the operand `other`.
  signature: "(other: tensor | number)"
example: Tensor([7, -3], ms.int32).multiply(2)
