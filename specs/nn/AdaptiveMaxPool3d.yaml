api: nn.AdaptiveMaxPool3d
form: class
gradient: true
like: ops.adaptive_max_pool3d
init: "(output_size: int | tuple[int | np.int] | list[int | np.int], return_indices: bool = False)"
signature: "(input: tensor)"
example: nn.AdaptiveMaxPool3d((1, 1, 3))(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
