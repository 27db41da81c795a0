api: nn.MultiLabelSoftMarginLoss
form: class
gradient: true
like: ops.multilabel_soft_margin_loss
init: "(weight: tensor = None, reduction: str = 'mean')"
signature: "(x: tensor, target: tensor)"
example: nn.MultiLabelSoftMarginLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
