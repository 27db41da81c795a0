api: ops.clip_by_value
about: Each element held between a lower and an upper bound.
accuracy: equal
gradient: true
overload: plain
signature: >-
  (x: tensor | tuple[tensor] | list[tensor], clip_value_min: tensor | number = None, clip_value_max: tensor | number =
  None)
op: clip_by_value
with: {min: clip_value_min, max: clip_value_max}
examples:
- ops.clip_by_value(Tensor([1, 2, 4], ms.int32), 1.5, 3)
- ops.clip_by_value(Tensor([0], ms.int64), 16777217)
