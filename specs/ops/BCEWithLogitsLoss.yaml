api: ops.BCEWithLogitsLoss
form: class
gradient: true
like: ops.binary_cross_entropy_with_logits
init: "(reduction: str = 'mean')"
signature: "(input: tensor, target: tensor, weight: tensor, pos_weight: tensor, /)"
changes:
- release: 2.3
  summary: "`weight` and `pos_weight` are optional."
  source: core/ops/ops_def/binary_cross_entropy_with_logits_op.yaml
  signature: "(input: tensor, target: tensor, weight: tensor = None, pos_weight: tensor = None, /)"
examples:
- >-
  ops.BCEWithLogitsLoss()(Tensor([[1, 2]], ms.float32), Tensor([[1, 2]], ms.float32), Tensor([[1, 2]], ms.float32),
  Tensor([[1, 2]], ms.float32))
- ops.BCEWithLogitsLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
