api: ops.lrn
about: Each element divided by a power of the sum of squares in the channels near it.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (x: tensor, depth_radius: int = 5, bias: float = 1.0, alpha: float = 1.0, beta: float = 0.5,
  norm_region: str = 'ACROSS_CHANNELS')
op: local_response_norm
dtypes: float16 + float32
example: ops.lrn(Tensor([[[[1]], [[2]], [[3]]]], ms.float32), 1)
