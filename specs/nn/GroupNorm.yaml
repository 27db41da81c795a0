api: nn.GroupNorm
about: A layer that normalises each group of channels of each sample, then scales and shifts.
form: class
accuracy: 8 ulp + sum
gradient: true
init: >-
  (num_groups: int, num_channels: int, eps: float = 1e-5, affine: bool = True, gamma_init: any = 'ones',
  beta_init: any = 'zeros')
parameters:
  gamma: {shape: [num_channels], dtype: dtype, init: gamma_init, trainable: affine}
  beta: {shape: [num_channels], dtype: dtype, init: beta_init, trainable: affine}
rereads: [num_groups, eps]
signature: "(x: tensor)"
op: group_norm
with: {groups: num_groups, channels: num_channels, scale: gamma, offset: beta}
refuses:
- {when: {rank: ..3}, fault: rank, why: it takes images}
- {when: {rank: 5..}, fault: rank, why: it takes images}
- {when: {args: {x: {dtype: all - float16 - float32}}}, fault: dtype, why: it takes float16 and float32}
changes:
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/normalization.py
  init: >-
    (num_groups: int, num_channels: int, eps: float = 1e-5, affine: bool = True, gamma_init: any = 'ones',
    beta_init: any = 'zeros', dtype: dtype = ms.float32)
- release: 2.3
  summary: It takes any rank from 2 and float64, and the result has the dtype of the input, not that of the parameters.
  source: v2.3.0 mindspore/python/mindspore/nn/layer/normalization.py
  promote: first
  dtypes: floats - bfloat16
  refuses: []
examples:
- nn.GroupNorm(1, 1)(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
- nn.GroupNorm(1, 1)(Tensor([[[1, 2, 4, 3]]], ms.float16))
