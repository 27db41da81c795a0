api: ops.lt
like: ops.less
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
changes:
- {release: 2.9, summary: A number cannot come first., alias: ops.less}
examples:
- ops.lt(Tensor([7, -3], ms.int32), 0)
- ops.lt(Tensor([100], ms.uint8), -1)
