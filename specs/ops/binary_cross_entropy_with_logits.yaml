api: ops.binary_cross_entropy_with_logits
about: The cross entropy between probabilities and the sigmoid of scores.
accuracy: 8 ulp + sum
gradient: true
overload: loss
signature: "(logits: tensor, label: tensor, weight: tensor, pos_weight: tensor, reduction: str = 'mean')"
op: binary_cross_entropy_with_logits
with: {dtype_of: x}
promote: none
dtypes: floats - float64
requires: {target: floats - float64, weight: floats - float64, pos_weight: floats - float64}
constant: [weight, pos_weight]
changes:
- release: 2.2
  summary: "`weight` and `pos_weight` are optional."
  source: function/nn_func.py
  signature: "(logits: tensor, label: tensor, weight: tensor = None, pos_weight: tensor = None, reduction: str = 'mean')"
- release: 2.3
  summary: "`logits` and `label` are now `input` and `target`."
  source: function/nn_func.py
  portable: binary_cross_entropy_with_logits(logits, label, weight=weight, pos_weight=pos_weight, reduction=reduction)
  signature: "(input: tensor, target: tensor, weight: tensor = None, pos_weight: tensor = None, reduction: str = 'mean')"
- release: 2.3
  summary: The loss has the dtype of the target, and no longer that of the logits.
  source: core/ops/ops_func_impl/binary_cross_entropy_with_logits.cc
  with: {dtype_of: target}
example: ops.binary_cross_entropy_with_logits(Tensor([0.0]), Tensor([1.0], ms.float16))
