api: ops.binary_cross_entropy_with_logits
accuracy: 8 ulp + sum
examples:
  - "ops.binary_cross_entropy_with_logits(Tensor([0.0]), Tensor([1.0], ms.float16))"
overloads:
  loss:
    signature: "(logits: tensor, label: tensor, weight: tensor, pos_weight: tensor, reduction: str = 'mean')"
    kernel: binary_cross_entropy_with_logits
    with: {dtype_of: x}
    promote: none
    dtypes: floats - float64
    requires: {target: floats - float64, weight: floats - float64, pos_weight: floats - float64}
changes:
  - release: "2.2.0"
    summary: "`weight` and `pos_weight` are optional."
    source: v2.2.0 mindspore/python/mindspore/ops/function/nn_func.py
    update:
      loss:
        signature: "(logits: tensor, label: tensor, weight: tensor = None, pos_weight: tensor = None, reduction: str = 'mean')"

  - release: "2.3.0"
    summary: "`logits` and `label` are now `input` and `target`."
    source: v2.3.0 mindspore/python/mindspore/ops/function/nn_func.py
    portable: "binary_cross_entropy_with_logits(logits, label, weight=weight, pos_weight=pos_weight, reduction=reduction)"
    update:
      loss:
        signature: "(input: tensor, target: tensor, weight: tensor = None, pos_weight: tensor = None, reduction: str = 'mean')"

  - release: "2.3.0"
    summary: The loss has the dtype of the target, and no longer that of the logits.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/binary_cross_entropy_with_logits.cc
    update:
      loss: {with: {dtype_of: target}}
