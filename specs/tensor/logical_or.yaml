api: Tensor.logical_or
about: Whether either operand is true, element by element.
overloads: {plain: {like: ops.logical_or, signature: "(other: tensor | bool)"}}
changes:
- release: 2.5
  summary: The operand may be passed by the keyword `y` too.
  source: api_def/logical_or.yaml
  rows: [2.5/tensor-logical_or]
  add: {by-y: {like: plain, signature: "(y: tensor | bool)"}}
  deprecate: [plain]
examples:
- Tensor([True, False]).logical_or(other=False)
- Tensor([True, False]).logical_or(y=False)
