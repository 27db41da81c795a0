api: ops.Shape
form: class
like: ops.shape
signature: "(input_x: tensor, /)"
example: ops.Shape()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
