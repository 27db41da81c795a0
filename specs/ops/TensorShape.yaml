api: ops.TensorShape
form: class
like: ops.dyn_shape
signature: "(input_x: tensor, /)"
example: ops.TensorShape()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
