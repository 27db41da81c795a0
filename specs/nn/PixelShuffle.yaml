api: nn.PixelShuffle
form: class
gradient: true
like: ops.pixel_shuffle
init: "(upscale_factor: int)"
signature: "(input: tensor)"
example: nn.PixelShuffle(2)(Tensor([[[[1]], [[2]], [[3]], [[4]]]], ms.float32))
