api: ops.BatchNorm
about: As `ops.batch_norm`, followed by four tensors of scratch space.
form: class
gradient: true
like: ops.batch_norm
init: >-
  (is_training: bool = False, epsilon: float | np.float = 1e-5, momentum: float | np.float = 0.1,
  data_format: str = 'NCHW')
signature: "(input_x: tensor, scale: tensor, bias: tensor, mean: tensor, variance: tensor, /)"
with: {scale: scale, mean: mean, variance: variance, training: is_training, eps: epsilon, statistics: returned}
unset: [1, 2, 3, 4]
example: >-
  ops.BatchNorm()(Tensor([[1], [2], [6]], ms.float32), Tensor([1], ms.float32), Tensor([1], ms.float32), Tensor([1],
  ms.float32), Tensor([4], ms.float32))
