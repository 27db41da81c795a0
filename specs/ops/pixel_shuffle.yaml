api: ops.pixel_shuffle
about: Images whose channels are spread out into square blocks of pixels.
gradient: true
signature: "(input: tensor, upscale_factor: int)"
op: depth_to_space
example: ops.pixel_shuffle(Tensor([[[[1]], [[2]], [[3]], [[4]]]], ms.float32), 2)
