api: nn.KLDivLoss
form: class
gradient: true
like: ops.kl_div
init: "(reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
example: nn.KLDivLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
