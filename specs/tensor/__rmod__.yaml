api: Tensor.__rmod__
about: What is left of the left operand after dividing it by the tensor and rounding down.
gradient: true
overloads:
  plain: {like: ops.floor_mod, signature: "(other: tensor | number)", binder: operator, op: floor_modulo_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- release: 2.7
  summary: The operand must be a number, and no longer a list, tuple or tensor.
  update: {plain: {signature: "(other: number)"}}
  remove: [sequence]
- release: 2.7
  when: graph
  summary: In graph mode a list or tuple is still an operand.
  add: {sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}}
examples:
- Tensor([2, 2]).__rmod__(Tensor(7))
- 7 % Tensor([2, 2], ms.int32)
- "[1, 2] % Tensor([2, 2], ms.int32)"
