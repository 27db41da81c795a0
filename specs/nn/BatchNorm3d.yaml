api: nn.BatchNorm3d
about: A layer that normalises each channel of volumes, by running statistics or, in training, by those of the batch.
form: class
accuracy: 8 ulp + sum
gradient: true
init: >-
  (num_features: int, eps: float | np.float = 1e-5, momentum: float | int | np.float = 0.9, affine: bool = True,
  gamma_init: any = 'ones', beta_init: any = 'zeros', moving_mean_init: any = 'zeros', moving_var_init: any = 'ones',
  use_batch_statistics: bool = None)
parameters:
  bn2d.moving_mean: {shape: [num_features], dtype: dtype, init: moving_mean_init, trainable: false}
  bn2d.moving_variance: {shape: [num_features], dtype: dtype, init: moving_var_init, trainable: false}
  bn2d.gamma: {shape: [num_features], dtype: dtype, init: gamma_init, trainable: affine}
  bn2d.beta: {shape: [num_features], dtype: dtype, init: beta_init, trainable: affine}
rereads: []
signature: "(x: tensor)"
op: batch_norm
with:
  ranks: "(5,)"
  scale: bn2d.gamma
  offset: bn2d.beta
  mean: bn2d.moving_mean
  variance: bn2d.moving_variance
  momentum_weighs: running
  estimate: unbiased
dtypes: float16 + float32
requires: {scale: float16 + float32}
changes:
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/normalization.py
  init: >-
    (num_features: int, eps: float | np.float = 1e-5, momentum: float | int | np.float = 0.9, affine: bool = True,
    gamma_init: any = 'ones', beta_init: any = 'zeros', moving_mean_init: any = 'zeros', moving_var_init: any = 'ones',
    use_batch_statistics: bool = None, dtype: dtype = ms.float32)
- release: 2.3
  summary: A NumPy float32 is refused for `eps`.
  source: ops/operations/manually_defined/ops_def.py
  refuses: [numpy-epsilon]
- {release: 2.8, summary: A NumPy float32 is taken again., refuses: []}
examples:
- nn.BatchNorm3d(1)(Tensor([[[[[1, 2, 6]]]]], ms.float32))
- nn.BatchNorm3d(1, dtype=ms.float16)(Tensor([[[[[1, 2, 6]]]]], ms.float16))
