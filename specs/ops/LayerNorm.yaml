api: ops.LayerNorm
about: The tensor normalised over its last axes, scaled and shifted, with the means and the variances.
form: class
accuracy: 8 ulp + sum
init: "(begin_norm_axis: int = 1, begin_params_axis: int = 1, epsilon: float = 1e-7)"
signature: "(input_x: tensor, gamma: tensor, beta: tensor, /)"
op: layer_norm
with: {scale: gamma, offset: beta, eps: epsilon, statistics: returned}
promote: first
dtypes: floats - bfloat16
requires: {scale: floats - bfloat16, offset: floats - bfloat16}
changes:
- release: 2.3
  summary: The inputs may be passed by name.
  source: v2.3.0 mindspore/core/ops/ops_def/layer_norm_op.yaml
  signature: "(input_x: tensor, gamma: tensor, beta: tensor)"
- release: 2.8
  summary: NumPy scalars are taken for its numbers.
  binder: operator
  init: "(begin_norm_axis: int = 1, begin_params_axis: int = 1, epsilon: float | np.float = 1e-7)"
example: ops.LayerNorm()(Tensor([[1, 3]], ms.float32), Tensor([1, 2], ms.float32), Tensor([0, 1], ms.float32))
