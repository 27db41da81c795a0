api: ops.AdaptiveAvgPool2D
form: class
gradient: true
like: ops.adaptive_avg_pool2d
init: "(output_size: int | tuple[int | None])"
signature: "(input_x: tensor, /)"
example: ops.AdaptiveAvgPool2D((1, 3))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
