api: nn.AdaptiveAvgPool1d
form: class
gradient: true
like: ops.adaptive_avg_pool1d
init: "(output_size: int)"
signature: "(input: tensor)"
example: nn.AdaptiveAvgPool1d(2)(Tensor([[[1, 2, 4, 3]]], ms.float32))
