api: ops.Softmax
form: class
gradient: true
like: ops.softmax
init: "(axis: int | tuple[int] = -1)"
signature: "(input: tensor, /)"
examples:
- ops.Softmax()(Tensor([[-2, 1], [4, 3]], ms.float32))
- ops.Softmax((0,))(Tensor([[-2, 1], [4, 3]], ms.float32))
