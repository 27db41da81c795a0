api: ops.logical_xor
about: Whether just one operand is true, element by element.
like: ops.logical_and
signature: "(input: tensor, other: tensor)"
with: {connective: xor}
changes:
- release: 2.3
  summary: An operand may be a Python bool.
  source: core/ops/ops_def/logical_xor_op.yaml
  signature: "(input: tensor | bool, other: tensor | bool)"
examples:
- ops.logical_xor(Tensor([True, False]), True)
- ops.logical_xor(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))
