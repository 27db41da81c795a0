api: ops.LRN
form: class
gradient: true
like: ops.lrn
init: >-
  (depth_radius: int = 5, bias: float = 1.0, alpha: float = 1.0, beta: float = 0.5,
  norm_region: str = 'ACROSS_CHANNELS')
signature: "(x: tensor, /)"
example: ops.LRN(1)(Tensor([[[[1]], [[2]], [[3]]]], ms.float32))
