api: nn.TripletMarginWithDistanceLoss
about: How far each row falls short of being nearer, by a margin, to its positive than to its negative.
form: class
since: 2.1
source: v2.1.0 mindspore/python/mindspore/nn/loss/loss.py
accuracy: 8 ulp + sum
init: "(distance_function: any = None, swap: bool = False, reduction: str = 'mean', margin: float = 1.0)"
signature: "(x: tensor, positive: tensor, negative: tensor)"
op: triplet_distance_loss
promote: none
example: >-
  nn.TripletMarginWithDistanceLoss()(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), Tensor([[1, 2]],
  ms.float32))
