api: Tensor.bitwise_xor
about: The bits that are set in just one operand.
overloads: {plain: {mirrors: ops.bitwise_xor}}
changes:
- release: 2.6
  summary: NumPy scalars are refused.
  source: api_def/bitwise_xor.yaml
  update: {plain: {signature: "(other: tensor | number)", binder: operator}}
examples:
- Tensor([7, -3], ms.int32).bitwise_xor(Tensor([2, 2], ms.int32))
- Tensor([7, -3], ms.int32).bitwise_xor(2)
