api: Tensor.pow
gradient: true
mirrors: ops.pow
changes:
- release: 2.0
  when: graph
  before: 2.5
  summary: Compiled code calls the operand `y`.
  source: v2.0.0 mindspore/python/mindspore/_extends/parse/standard_method.py
  signature: "(y: tensor | number)"
examples:
- Tensor([7, -3], ms.int32).pow(2)
- Tensor([1.5, -4.0]).pow(-1)
