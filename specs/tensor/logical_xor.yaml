api: Tensor.logical_xor
examples:
  - "Tensor([True, False]).logical_xor(True)"
  - "Tensor([1.5, -4.0]).logical_xor(Tensor([2, 2], ms.int32))"
overloads:
  plain: {like: ops.logical_xor, signature: "(other: tensor)"}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: The operand may be a Python bool.
    update:
      plain: {signature: "(other: tensor | bool)"}
