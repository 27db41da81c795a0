api: Tensor.equal
mirrors: ops.equal
changes:
- release: 2.0
  when: graph
  before: 2.9
  summary: Compiled code calls the operand `y`.
  source: v2.0.0 mindspore/python/mindspore/_extends/parse/standard_method.py
  signature: "(y: tensor | number)"
examples:
- Tensor([7, -3], ms.int32).equal(7)
- Tensor([44], ms.int8).equal(300)
