api: nn.L1Loss
form: class
gradient: true
like: ops.l1_loss
init: "(reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
example: nn.L1Loss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
