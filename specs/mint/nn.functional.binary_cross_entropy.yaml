api: mint.nn.functional.binary_cross_entropy
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.binary_cross_entropy
changes:
- release: 2.4
  summary: The parameters `logits` and `labels` are now `input` and `target`.
  source: mint/nn/functional.py
  portable: binary_cross_entropy(logits, labels, weight, reduction)
  signature: "(input: tensor, target: tensor, weight: tensor = None, reduction: str = 'mean')"
examples:
- mint.nn.functional.binary_cross_entropy(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32))
- >-
  mint.nn.functional.binary_cross_entropy(input=Tensor([[1, 0], [1, 0]], ms.float32), target=Tensor([[1, 0], [1, 0]],
  ms.float32))
