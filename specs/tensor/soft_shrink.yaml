api: Tensor.soft_shrink
gradient: true
like: ops.softshrink
signature: "(lambd: float = 0.5)"
changes:
- release: 2.4
  summary: "`lambd` may be an int or a bool."
  source: op_def/yaml/softshrink_op.yaml
  signature: "(lambd: number = 0.5)"
examples:
- Tensor([-2, 1, 4], ms.float32).soft_shrink()
- Tensor([-2, 1, 4], ms.float32).soft_shrink(1)
