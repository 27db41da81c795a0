api: ops.shape_
like: ops.shape
signature: "(input_x: tensor, /)"
example: ops.shape_(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
