api: ops.Size
form: class
like: ops.size
signature: "(input_x: tensor, /)"
example: ops.Size()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
