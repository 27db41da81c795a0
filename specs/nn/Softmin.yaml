api: nn.Softmin
form: class
gradient: true
like: ops.softmin
init: "(axis: int | tuple[int] = -1)"
signature: "(x: tensor)"
example: nn.Softmin()(Tensor([[-2, 1], [4, 3]], ms.float32))
