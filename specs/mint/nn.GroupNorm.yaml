api: mint.nn.GroupNorm
about: A layer that normalises each group of channels of each sample, then scales and shifts.
form: class
since: 2.4
source: mint/nn/layer/normalization.py
gradient: true
like: ops.group_norm
init: "(num_groups: int, num_channels: int, eps: float = 1e-5, affine: bool = True, dtype: dtype = None)"
parameters:
  gamma: {shape: [num_channels], dtype: dtype, initial: 1, trainable: affine}
  beta: {shape: [num_channels], dtype: dtype, initial: 0, trainable: affine}
signature: "(input: tensor)"
with: {channels: num_channels, scale: gamma, offset: beta}
changes:
- release: 2.5
  summary: The parameters `gamma` and `beta` are now called `weight` and `bias`, in checkpoints too.
  source: mint/nn/layer/normalization.py
  parameters:
    weight: {shape: [num_channels], dtype: dtype, initial: 1, trainable: affine}
    bias: {shape: [num_channels], dtype: dtype, initial: 0, trainable: affine}
  with: {scale: weight, offset: bias}
examples:
- mint.nn.GroupNorm(1, 1)(Tensor([[[1, 2, 4, 3]]], ms.float32))
- layer = mint.nn.GroupNorm(1, 1); layer.weight.set_data(Tensor([2.0])); layer(Tensor([[[1, 2, 4, 3]]], ms.float32))
