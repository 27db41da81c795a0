api: nn.PixelUnshuffle
form: class
gradient: true
like: ops.pixel_unshuffle
init: "(downscale_factor: int)"
signature: "(input: tensor)"
example: nn.PixelUnshuffle(2)(Tensor([[[[1, 2], [3, 4]]]], ms.float32))
