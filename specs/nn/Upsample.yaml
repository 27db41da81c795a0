api: nn.Upsample
form: class
gradient: true
like: ops.interpolate
init: >-
  (size: ints = None, scale_factor: float | tuple[float] | list[float] = None, mode: str = 'nearest',
  align_corners: bool = None, recompute_scale_factor: bool = None)
rereads: [size, scale_factor, mode, align_corners, recompute_scale_factor]
signature: "(x: tensor)"
example: nn.Upsample(6)(Tensor([[[1, 2, 4, 3]]], ms.float32))
