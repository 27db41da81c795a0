api: Tensor.remainder
about: What is left after a division that rounds down, so it has the sign of the divisor.
gradient: true
overloads: {plain: {like: ops.remainder, signature: "(divisor: tensor | number)", binder: operator}}
changes:
- release: 2.5
  summary: The operand may be passed by the keyword `other` too.
  source: api_def/remainder.yaml
  rows: [2.5/tensor-remainder]
  add: {by-other: {like: plain, signature: "(other: tensor | number)", binder: operator}}
  deprecate: [plain]
- release: 2.5
  when: graph
  before: 2.7
  summary: In graph mode the keyword `other` has no CPU kernel.
  source: api_def/remainder.yaml
  update: {by-other: {no_kernel: all}}
- release: 2.7
  when: graph
  summary: In graph mode the keyword `other` runs `%`, which rounds once.
  add: {by-other: {like: ops.floor_mod, signature: "(other: tensor | number)", binder: operator}}
- release: 2.5
  when: ascend
  summary: Ascend has an operator for it, which rounds once.
  source: api_def/remainder.yaml
  update: {by-other: {op: floor_modulo}}
examples:
- Tensor([7, -3], ms.int32).remainder(divisor=2)
- Tensor([7, -3], ms.int32).remainder(other=2)
