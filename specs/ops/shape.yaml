api: ops.shape
about: The length of each axis.
signature: "(input_x: tensor)"
op: shape
example: ops.shape(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
