api: nn.SmoothL1Loss
form: class
gradient: true
like: ops.SmoothL1Loss
init: "(beta: float = 1.0, reduction: str = 'none')"
signature: "(logits: tensor, labels: tensor)"
changes:
- release: 2.5
  summary: "`beta` may be an int or a bool."
  source: op_def/yaml/smooth_l1_loss_op.yaml
  init: "(beta: number = 1.0, reduction: str = 'none')"
examples:
- nn.SmoothL1Loss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- nn.SmoothL1Loss(2)(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32))
