api: nn.GLU
form: class
gradient: true
like: ops.glu
init: "(axis: int = -1)"
signature: "(x: tensor)"
binder: primitive
example: nn.GLU()(Tensor([[-2, 1], [4, 3]], ms.float32))
