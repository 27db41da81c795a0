api: ops.MultiMarginLoss
form: class
gradient: true
like: ops.multi_margin_loss
init: "(p: int = 1, margin: float = 1.0, reduction: str = 'mean')"
signature: "(x: tensor, target: tensor, weight: tensor = None, /)"
examples:
- ops.MultiMarginLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int64), Tensor([1, 2], ms.float32))
- ops.MultiMarginLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int64))
