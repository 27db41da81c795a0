api: nn.FractionalMaxPool2d
form: class
gradient: true
like: ops.fractional_max_pool2d
init: >-
  (kernel_size: int | tuple[int], output_size: int | tuple[int] = None, output_ratio: float | tuple[float] = None,
  return_indices: bool = False, _random_samples: tensor = None)
signature: "(input: tensor)"
example: >-
  nn.FractionalMaxPool2d(1, (1, 2), None, True, Tensor([[[0.5, 0.5]]], ms.float32))(Tensor([[[[1, 5, 3, 2], [4, 0, 2,
  6]]]], ms.float32))
