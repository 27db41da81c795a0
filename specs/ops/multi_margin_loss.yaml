api: ops.multi_margin_loss
about: For each row, how far the other classes come within a margin of the right one.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (input: tensor, target: tensor, p: int = 1, margin: int | bool = 1, weight: tensor = None, reduction: str = 'mean')
op: multi_margin_loss
promote: none
requires: {target: int64}
dtypes: floats - bfloat16
errors: {index: ValueError}
constant: [weight, fallback_weight]
example: ops.multi_margin_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int64))
