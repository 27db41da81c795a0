api: Tensor.minimum
like: ops.minimum
signature: "(other: tensor | number)"
binder: operator
changes:
- release: 2.0
  when: graph
  before: 2.5
  summary: Compiled code calls the operand `y`.
  source: v2.0.0 mindspore/python/mindspore/_extends/parse/standard_method.py
  signature: "(y: tensor | number)"
example: Tensor([1.5, -4.0]).minimum(0)
