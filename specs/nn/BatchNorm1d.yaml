api: nn.BatchNorm1d
about: A layer that normalises each channel, by running statistics or, in training, by those of the batch.
form: class
accuracy: 8 ulp + sum
gradient: true
init: >-
  (num_features: int, eps: float | np.float = 1e-5, momentum: float | int | np.float = 0.9, affine: bool = True,
  gamma_init: any = 'ones', beta_init: any = 'zeros', moving_mean_init: any = 'zeros', moving_var_init: any = 'ones',
  use_batch_statistics: bool = None, data_format: str = 'NCHW')
parameters:
  moving_mean: {shape: [num_features], dtype: dtype, init: moving_mean_init, trainable: false, name: mean}
  moving_variance: {shape: [num_features], dtype: dtype, init: moving_var_init, trainable: false, name: variance}
  gamma: {shape: [num_features], dtype: dtype, init: gamma_init, trainable: affine}
  beta: {shape: [num_features], dtype: dtype, init: beta_init, trainable: affine}
attributes: {momentum: batch_weight, format: data_format}
rereads: [use_batch_statistics]
signature: "(x: tensor)"
op: batch_norm
with:
  ranks: "(2, 3)"
  scale: gamma
  offset: beta
  mean: moving_mean
  variance: moving_variance
  momentum_weighs: running
dtypes: float16 + float32
requires: {scale: float16 + float32}
changes:
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/normalization.py
  init: >-
    (num_features: int, eps: float | np.float = 1e-5, momentum: float | int | np.float = 0.9, affine: bool = True,
    gamma_init: any = 'ones', beta_init: any = 'zeros', moving_mean_init: any = 'zeros', moving_var_init: any = 'ones',
    use_batch_statistics: bool = None, data_format: str = 'NCHW', dtype: dtype = ms.float32)
- release: 2.3
  summary: A NumPy float32 is refused for `eps`.
  source: ops/operations/manually_defined/ops_def.py
  refuses: [numpy-epsilon]
- release: 2.5
  summary: "The running variance moves towards the unbiased variance of a batch, not the biased one."
  source: v2.5.0 mindspore/ops/kernel/cpu/mkldnn/batch_norm_cpu_kernel.cc
  with: {estimate: unbiased}
- {release: 2.8, summary: A NumPy float32 is taken again., refuses: []}
examples:
- nn.BatchNorm1d(1)(Tensor([[1], [2], [6]], ms.float32))
- nn.BatchNorm1d(1, dtype=ms.float16)(Tensor([[1], [2], [6]], ms.float16))
- >-
  layer = nn.BatchNorm1d(1); layer.set_train(True); y = layer(Tensor([[1], [2], [6]], ms.float32)); (y,
  layer.moving_variance)
