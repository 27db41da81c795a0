api: Tensor.logical_and
about: Whether both operands are true, element by element.
overloads: {plain: {like: ops.logical_and, signature: "(other: tensor | bool)"}}
changes:
- release: 2.5
  summary: The operand may be passed by the keyword `y` too.
  source: api_def/logical_and.yaml
  rows: [2.5/tensor-logical_and]
  add: {by-y: {like: plain, signature: "(y: tensor | bool)"}}
  deprecate: [plain]
examples:
- Tensor([True, False]).logical_and(other=True)
- Tensor([True, False]).logical_and(y=True)
