api: ops.shape
overloads:
  main:
    signature: "(input_x: tensor)"
    kernel: shape
