api: nn.RMSELoss
about: The root of the mean square of the gaps between elements and their targets.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(logits: tensor, label: tensor)"
op: rmse_loss
promote: none
requires: {x: all - unsigned, target: all - unsigned}
example: nn.RMSELoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
