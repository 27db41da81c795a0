api: numpy.tile
overloads:
  main:
    signature: "(a: tensor, reps: ints)"
    binder: operator
    kernel: tile
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
