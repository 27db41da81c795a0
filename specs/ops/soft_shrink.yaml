api: ops.soft_shrink
gradient: true
like: ops.softshrink
signature: "(input: tensor, lambd: float = 0.5)"
changes:
- release: 2.4
  summary: "`lambd` may be an int or a bool."
  source: op_def/yaml/softshrink_op.yaml
  signature: "(input: tensor, lambd: number = 0.5)"
examples:
- ops.soft_shrink(Tensor([-2, 1, 4], ms.float32))
- ops.soft_shrink(Tensor([-2, 1, 4], ms.float32), 1)
