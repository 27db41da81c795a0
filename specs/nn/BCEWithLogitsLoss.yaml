api: nn.BCEWithLogitsLoss
form: class
gradient: true
like: ops.binary_cross_entropy_with_logits
init: "(reduction: str = 'mean', weight: tensor = None, pos_weight: tensor = None)"
signature: "(logits: tensor, labels: tensor)"
changes:
- release: 2.3
  summary: The parameters `logits` and `labels` are now `input` and `target`.
  source: v2.3.0 mindspore/python/mindspore/nn/loss/loss.py
  signature: "(input: tensor, target: tensor)"
examples:
- nn.BCEWithLogitsLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- nn.BCEWithLogitsLoss()(logits=Tensor([[1, 2]], ms.float32), labels=Tensor([[1, 2]], ms.float32))
