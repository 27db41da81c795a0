api: ops.LogSoftmax
form: class
gradient: true
like: ops.log_softmax
init: "(axis: int = -1)"
signature: "(logits: tensor, /)"
binder: primitive
example: ops.LogSoftmax()(Tensor([[-2, 1], [4, 3]], ms.float32))
