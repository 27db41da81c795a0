api: Tensor.true_divide
gradient: true
like: ops.div
signature: "(value: tensor | number)"
binder: operator
changes:
- release: 2.5
  summary: The keyword `value` is now `other`.
  source: api_def/true_divide.yaml
  rows: [2.5/tensor-true_divide]
  portable: true_divide(value)
  signature: "(other: tensor | number)"
examples:
- Tensor([7, -3], ms.int32).true_divide(Tensor([2, 2], ms.int32))
- Tensor([7, -3], ms.int32).true_divide(value=2)
