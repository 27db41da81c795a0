api: ops.mse_loss
about: The squares of the gaps between elements and their targets, or their mean or sum.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor, target: tensor, reduction: str = 'mean')"
op: mse_loss
with: {of_ints: float32}
promote: none
example: ops.mse_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
