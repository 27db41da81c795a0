api: Tensor.bitwise_and
about: The bits that are set in both operands.
overloads: {plain: {mirrors: ops.bitwise_and}}
changes:
- release: 2.6
  summary: NumPy scalars are refused.
  source: api_def/bitwise_and.yaml
  update: {plain: {signature: "(other: tensor | number)", binder: operator}}
examples:
- Tensor([7, -3], ms.int32).bitwise_and(Tensor([2, 2], ms.int32))
- Tensor([7, -3], ms.int32).bitwise_and(2)
