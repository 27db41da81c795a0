api: nn.AdaptiveAvgPool2d
form: class
gradient: true
like: ops.adaptive_avg_pool2d
init: "(output_size: int | tuple[int | None])"
signature: "(input: tensor)"
example: nn.AdaptiveAvgPool2d((1, 3))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
