api: ops.DType
form: class
like: ops.dtype
signature: "(input_x: tensor, /)"
example: ops.DType()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
