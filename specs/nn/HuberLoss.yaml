api: nn.HuberLoss
form: class
gradient: true
like: ops.huber_loss
init: "(reduction: str = 'mean', delta: int | float | bool = 1.0)"
signature: "(logits: tensor, labels: tensor)"
example: nn.HuberLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
