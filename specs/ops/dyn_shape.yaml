api: ops.dyn_shape
about: The length of each axis, as an int64 vector.
signature: "(input_x: tensor)"
op: shape_as_tensor
example: ops.dyn_shape(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
