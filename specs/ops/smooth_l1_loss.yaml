api: ops.smooth_l1_loss
gradient: true
like: ops.SmoothL1Loss
signature: "(input: tensor, target: tensor, beta: float = 1.0, reduction: str = 'none')"
changes:
- release: 2.5
  summary: "`beta` may be an int or a bool."
  source: op_def/yaml/smooth_l1_loss_op.yaml
  signature: "(input: tensor, target: tensor, beta: number = 1.0, reduction: str = 'none')"
- release: 2.7
  summary: A `beta` of 0 means the plain L1 loss, for which the CPU has no kernel.
  update: {main: {binder: operator, with: {zero_beta: plain_l1}}}
examples:
- ops.smooth_l1_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- ops.smooth_l1_loss(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), 2)
- ops.smooth_l1_loss(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), 0.0)
