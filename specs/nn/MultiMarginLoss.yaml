api: nn.MultiMarginLoss
form: class
gradient: true
like: ops.multi_margin_loss
init: "(p: int = 1, margin: float = 1.0, reduction: str = 'mean', weight: tensor = None)"
signature: "(x: tensor, target: tensor, fallback_weight: tensor = None, /)"
example: nn.MultiMarginLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int64))
