api: ops.clip_by_value
accuracy: equal
overloads:
  plain:
    signature: >-
      (x: tensor | tuple[tensor] | list[tensor], clip_value_min: tensor | number = None,
      clip_value_max: tensor | number = None)
    kernel: clip_by_value
    with: {min: clip_value_min, max: clip_value_max}
