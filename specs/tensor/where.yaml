api: Tensor.where
about: Elements from one operand where a condition holds, and from another elsewhere.
gradient: true
overloads: {by-y: {like: ops.where, signature: "(condition: tensor, y: tensor | number)"}}
changes:
- release: 2.5
  summary: The second value may also be passed as other.
  source: api_def/where.yaml
  rows: [2.5/tensor-where]
  binder: parser
  add: {by-other: {like: by-y, signature: "(condition: tensor, other: tensor | number)", agrees_with: by-y}}
  update: {by-y: {binder: parser}}
  deprecate: [by-y]
- release: 2.5
  when: graph
  summary: The condition cannot be passed by keyword, and there is no keyword other.
  update: {by-y: {signature: "(condition: tensor, /, y: tensor | number)"}}
  remove: [by-other]
examples:
- Tensor([1, 2, 3], ms.int32).where(Tensor([True, False, True]), 0.5)
- Tensor([1, 2, 3], ms.float32).where(Tensor([True, False, True]), other=0.0)
