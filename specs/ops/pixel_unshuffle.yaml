api: ops.pixel_unshuffle
about: Images whose square blocks of pixels are gathered into channels.
gradient: true
signature: "(input: tensor, downscale_factor: int)"
op: space_to_depth
example: ops.pixel_unshuffle(Tensor([[[[1, 2], [3, 4]]]], ms.float32), 2)
