api: ops.NLLLoss
about: The weighted, negated log-probability that each row gives its class, and the sum of the weights.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor, weight: tensor, /)"
binder: primitive
op: nll_and_weight
promote: first
requires: {target: int32 + int64, weight: float16 + float32}
dtypes: float16 + float32
no_kernel: bfloat16
errors: {index: ValueError}
constant: [weight]
changes:
- release: 2.1
  summary: It takes `ignore_index`.
  source: ops/operations/nn_ops.py
  init: "(reduction: str = 'mean', ignore_index: int = -100)"
- release: 2.5
  summary: It takes float64.
  source: infer/nllloss.cc
  dtypes: floats - bfloat16
  requires: {target: signed - int8, weight: floats - bfloat16}
  no_kernel: ints + complex + bool + bfloat16
examples:
- ops.NLLLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int32), Tensor([1, 2], ms.float32))
- >-
  ops.NLLLoss(ignore_index=0)(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int32), Tensor([1, 2],
  ms.float32))
