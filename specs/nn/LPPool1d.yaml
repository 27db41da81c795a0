api: nn.LPPool1d
form: class
gradient: true
like: ops.lp_pool1d
init: "(norm_type: int | float, kernel_size: int, stride: int = None, ceil_mode: bool = False)"
signature: "(x: tensor)"
example: nn.LPPool1d(2, 2)(Tensor([[[1, 2, 4, 3]]], ms.float32))
