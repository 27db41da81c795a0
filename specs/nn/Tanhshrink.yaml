api: nn.Tanhshrink
form: class
like: ops.tanhshrink
signature: "(x: tensor)"
example: nn.Tanhshrink()(Tensor([-2, 1, 4], ms.float32))
