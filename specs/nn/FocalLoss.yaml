api: nn.FocalLoss
about: A cross entropy in which the classes that are already likely count for less.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(weight: tensor = None, gamma: float = 2.0, reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
op: focal_loss
promote: none
requires: {target: int32 + int64 + float16 + float32}
dtypes: float16 + float32
errors: {no_kernel: TypeError}
changes:
- {release: 2.3, summary: It takes float64., source: core/ops/ops_func_impl/log_softmax.cc, dtypes: floats - bfloat16}
examples:
- nn.FocalLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- nn.FocalLoss()(Tensor([[1, 2]], ms.float64), Tensor([[0]]))
