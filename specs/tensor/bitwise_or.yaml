api: Tensor.bitwise_or
about: The bits that are set in either operand.
overloads: {plain: {mirrors: ops.bitwise_or}}
changes:
- release: 2.6
  summary: NumPy scalars are refused.
  source: api_def/bitwise_or.yaml
  update: {plain: {signature: "(other: tensor | number)", binder: operator}}
examples:
- Tensor([7, -3], ms.int32).bitwise_or(Tensor([2, 2], ms.int32))
- Tensor([7, -3], ms.int32).bitwise_or(2)
