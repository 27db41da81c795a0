api: Tensor.gt
like: ops.greater
signature: "(x: tensor | number)"
binder: operator
changes:
- release: 2.5
  summary: The keyword `x` is now `other`.
  source: api_def/gt.yaml
  rows: [2.5/tensor-greater]
  portable: gt(x)
  signature: "(other: tensor | number)"
examples:
- Tensor([7, -3], ms.int32).gt(x=0)
- Tensor([7, -3], ms.int32).gt(other=0)
