api: Tensor.strides
form: property
overloads:
  main: {signature: "()", kernel: dense_byte_strides}
