api: Tensor.logical_xor
mirrors: ops.logical_xor
changes:
- {release: 2.5, after: 2.0, summary: The operand may be a Python bool., signature: "(other: tensor | bool)"}
examples:
- Tensor([True, False]).logical_xor(True)
- Tensor([1.5, -4.0]).logical_xor(Tensor([2, 2], ms.int32))
