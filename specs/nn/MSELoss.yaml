api: nn.MSELoss
about: The squares of the gaps between elements and their targets, or their mean or sum.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
op: mse_loss
promote: none
example: nn.MSELoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
