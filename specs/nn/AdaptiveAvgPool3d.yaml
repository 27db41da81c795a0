api: nn.AdaptiveAvgPool3d
form: class
gradient: true
like: ops.adaptive_avg_pool3d
init: "(output_size: int | tuple[int | None])"
signature: "(input: tensor)"
example: nn.AdaptiveAvgPool3d((1, 1, 3))(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
