api: ops.dtype
overloads:
  main:
    signature: "(x: tensor, /)"
    kernel: dtype
