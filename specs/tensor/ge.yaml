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
examples:
- Tensor([7, -3], ms.int32).ge(x=7)
- Tensor([7, -3], ms.int32).ge(other=7)
