api: Tensor.strides
about: How many bytes apart neighbours are in row-major order, along each axis.
form: property
signature: "()"
op: dense_byte_strides
example: Tensor([[1, 2, 3], [4, 5, 6]]).T.strides
