api: nn.MarginRankingLoss
form: class
gradient: true
like: ops.margin_ranking_loss
init: "(margin: float = 0.0, reduction: str = 'mean')"
signature: "(input1: tensor, input2: tensor, target: tensor)"
example: >-
  nn.MarginRankingLoss()(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), Tensor([[1, 2]], ms.float32))
