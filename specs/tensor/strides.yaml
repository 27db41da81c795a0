api: Tensor.strides
form: property
signature: "()"
op: dense_byte_strides
example: Tensor([[1, 2, 3], [4, 5, 6]]).T.strides
