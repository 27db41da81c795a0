api: nn.BCELoss
form: class
gradient: true
like: ops.binary_cross_entropy
init: "(weight: tensor = None, reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
example: nn.BCELoss()(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32))
