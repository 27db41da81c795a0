api: Tensor.strides
form: property
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).T.strides"
overloads:
  main: {signature: "()", kernel: dense_byte_strides}
