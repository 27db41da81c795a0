api: Tensor.logical_xor
overloads:
  plain: {like: ops.logical_xor, signature: "(other: tensor)"}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: The operand may be a Python bool.
    update:
      plain: {signature: "(other: tensor | bool)"}
