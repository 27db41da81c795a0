api: ops.rank
overloads:
  main:
    signature: "(input_x: tensor)"
    kernel: rank
