api: ops.SmoothL1Loss
about: The magnitude of each gap, rounded off to a parabola within `beta`.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(beta: float = 1.0, reduction: str = 'none')"
signature: "(prediction: tensor, target: tensor, /)"
op: smooth_l1_loss
promote: same
dtypes: floats - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
requires: {x: floats - bfloat16, target: floats - bfloat16}
changes:
- release: 2.5
  summary: "`beta` may be an int or a bool."
  source: op_def/yaml/smooth_l1_loss_op.yaml
  init: "(beta: number = 1.0, reduction: str = 'none')"
- release: 2.5
  summary: The two tensors may differ in dtype, and the loss has that of the first.
  source: infer/smooth_l1_loss.cc
  promote: release
  result: {all: input}
- {release: 2.7, summary: The loss has the wider of the two dtypes., result: {all: promoted}}
examples:
- ops.SmoothL1Loss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- ops.SmoothL1Loss(2)(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32))
- ops.SmoothL1Loss()(Tensor([1.0]), Tensor([2.0], ms.float64))
