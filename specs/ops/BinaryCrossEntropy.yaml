api: ops.BinaryCrossEntropy
form: class
like: ops.binary_cross_entropy
init: "(reduction: str = 'mean')"
signature: "(input: tensor, target: tensor, weight: tensor | None, /)"
changes:
- release: 2.3
  summary: "`weight` is optional."
  source: core/ops/ops_def/binary_cross_entropy_op.yaml
  signature: "(input: tensor, target: tensor, weight: tensor = None, /)"
examples:
- >-
  ops.BinaryCrossEntropy()(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 2],
  [4, 3]], ms.float32))
- ops.BinaryCrossEntropy()(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32))
