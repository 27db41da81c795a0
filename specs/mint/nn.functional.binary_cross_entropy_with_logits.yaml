api: mint.nn.functional.binary_cross_entropy_with_logits
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.binary_cross_entropy_with_logits
signature: "(input: tensor, target: tensor, weight: tensor = None, reduction: str = 'mean', pos_weight: tensor = None)"
example: >-
  mint.nn.functional.binary_cross_entropy_with_logits(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]],
  ms.float32))
