api: Tensor.ge
like: ops.greater_equal
signature: "(x: tensor | number)"
binder: operator
changes:
- release: 2.6
  summary: The keyword `x` is now `other`.
  source: api_def/ge.yaml
  portable: ge(x)
  signature: "(other: tensor | number)"
- release: 2.0
  when: graph
  before: 2.6
  summary: Compiled code calls the operand `y`.
  source: v2.0.0 mindspore/python/mindspore/_extends/parse/standard_method.py
  signature: "(y: tensor | number)"
examples:
- Tensor([7, -3], ms.int32).ge(x=7)
- Tensor([7, -3], ms.int32).ge(other=7)
