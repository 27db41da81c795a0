api: nn.SiLU
form: class
gradient: true
like: ops.silu
signature: "(x: tensor)"
example: nn.SiLU()(Tensor([-2, 1, 4], ms.float32))
