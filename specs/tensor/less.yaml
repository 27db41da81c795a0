api: Tensor.less
like: ops.less
signature: "(other: tensor | number)"
binder: operator
examples:
- Tensor([7, -3], ms.int32).less(0)
- Tensor([100], ms.uint8).less(-1)
