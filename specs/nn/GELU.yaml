api: nn.GELU
about: Each element times the share of a standard normal distribution below it, or an approximation by tanh.
form: class
gradient: true
like: ops.gelu
init: "(approximate: bool = True)"
signature: "(x: tensor)"
with: {exact_in: input}
example: nn.GELU()(Tensor([-2, 1, 4], ms.float32))
