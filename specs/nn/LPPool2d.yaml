api: nn.LPPool2d
form: class
gradient: true
like: ops.lp_pool2d
init: >-
  (norm_type: int | float, kernel_size: int | tuple[int], stride: int | tuple[int] = None, ceil_mode: bool = False)
signature: "(x: tensor)"
example: nn.LPPool2d(2, (1, 2))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
