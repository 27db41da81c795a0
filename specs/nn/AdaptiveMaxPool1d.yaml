api: nn.AdaptiveMaxPool1d
form: class
gradient: true
like: ops.adaptive_max_pool1d
init: "(output_size: int)"
signature: "(x: tensor)"
example: nn.AdaptiveMaxPool1d(2)(Tensor([[[1, 2, 4, 3]]], ms.float32))
