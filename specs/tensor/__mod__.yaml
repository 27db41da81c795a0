api: Tensor.__mod__
about: What is left after a division that rounds down, so it has the sign of the divisor.
gradient: true
overloads:
  plain: {like: ops.floor_mod, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- {release: 2.7, summary: A list or tuple is no longer an operand., remove: [sequence]}
- release: 2.7
  when: graph
  summary: In graph mode a list or tuple is still an operand.
  add: {sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}}
examples:
- Tensor([7, -3], ms.int32) % 2
- Tensor([7, -3], ms.int32) % [1, 2]
