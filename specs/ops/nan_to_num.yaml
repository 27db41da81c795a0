api: ops.nan_to_num
about: The tensor with finite numbers in place of NaN and the infinities.
gradient: true
overloads: {plain: {mirrors: Tensor.nan_to_num}}
example: ops.nan_to_num(Tensor([nan, inf, -inf, 1.0], ms.float32), nan=1)
