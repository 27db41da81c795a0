api: nn.FastGelu
form: class
gradient: true
like: ops.fast_gelu
signature: "(x: tensor)"
example: nn.FastGelu()(Tensor([-2, 1, 4], ms.float32))
