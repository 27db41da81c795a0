api: nn.LayerNorm
about: A layer that normalises over the last axes, then scales and shifts.
form: class
accuracy: 8 ulp + sum
gradient: true
init: >-
  (normalized_shape: tuple[int] | list[int], begin_norm_axis: int = -1, begin_params_axis: int = -1,
  gamma_init: any = 'ones', beta_init: any = 'zeros', epsilon: float = 1e-7)
parameters:
  gamma: {shape: [normalized_shape], dtype: dtype, init: gamma_init}
  beta: {shape: [normalized_shape], dtype: dtype, init: beta_init}
rereads: []
signature: "(input_x: tensor)"
op: layer_norm
with: {scale: gamma, offset: beta, eps: epsilon, normalized_shape: None}
ignore: [normalized_shape]
promote: first
dtypes: floats - bfloat16
changes:
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/normalization.py
  init: >-
    (normalized_shape: tuple[int] | list[int], begin_norm_axis: int = -1, begin_params_axis: int = -1,
    gamma_init: any = 'ones', beta_init: any = 'zeros', epsilon: float = 1e-7, dtype: dtype = ms.float32)
- release: 2.8
  summary: NumPy scalars are taken for its numbers.
  init: >-
    (normalized_shape: tuple[int] | list[int], begin_norm_axis: int | np.int | tensor = -1,
    begin_params_axis: int | np.int | tensor = -1,
    gamma_init: any = 'ones', beta_init: any = 'zeros', epsilon: float | np.float = 1e-7, dtype: dtype = ms.float32)
examples:
- nn.LayerNorm((4,))(Tensor([[1, 2, 4, 3]], ms.float32))
- nn.LayerNorm((4,), dtype=ms.float16)(Tensor([[1, 2, 4, 3]], ms.float32))
