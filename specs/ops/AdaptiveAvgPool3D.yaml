api: ops.AdaptiveAvgPool3D
form: class
gradient: true
like: ops.adaptive_avg_pool3d
init: "(output_size: int | tuple[int | None])"
signature: "(input_x: tensor, /)"
example: ops.AdaptiveAvgPool3D((1, 1, 3))(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
