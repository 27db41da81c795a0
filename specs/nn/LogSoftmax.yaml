api: nn.LogSoftmax
form: class
gradient: true
like: ops.log_softmax
init: "(axis: int = -1)"
signature: "(x: tensor)"
binder: primitive
example: nn.LogSoftmax()(Tensor([[-2, 1], [4, 3]], ms.float32))
