api: mint.nn.BCEWithLogitsLoss
form: class
since: 2.3
source: mint/nn/__init__.py
gradient: true
like: ops.binary_cross_entropy_with_logits
init: "(weight: tensor = None, reduction: str = 'mean', pos_weight: tensor = None)"
signature: "(input: tensor, target: tensor)"
example: mint.nn.BCEWithLogitsLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
