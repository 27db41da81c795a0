api: nn.MAELoss
form: class
gradient: true
like: ops.l1_loss
init: "(reduction: str = 'mean')"
signature: "(logits: tensor, label: tensor)"
example: nn.MAELoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
