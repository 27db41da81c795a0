api: Tensor.multiply
like: ops.mul
signature: "(value: tensor | number)"
binder: operator
changes:
- release: 2.0
  when: graph
  before: 2.9
  summary: Compiled code calls the operand `other`.
  source: v2.0.0 mindspore/python/mindspore/_extends/parse/standard_method.py
  signature: "(other: tensor | number)"
example: Tensor([7, -3], ms.int32).multiply(2)
