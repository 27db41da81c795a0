api: nn.Tanhshrink
form: class
gradient: true
like: ops.tanhshrink
signature: "(x: tensor)"
example: nn.Tanhshrink()(Tensor([-2, 1, 4], ms.float32))
