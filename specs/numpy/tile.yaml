api: numpy.tile
examples:
  - "mnp.tile(Tensor([1, 2, 3, 4]), 2)"
overloads:
  main:
    signature: "(a: tensor, reps: ints)"
    binder: operator
    kernel: tile
    refuses:
      - {when: {args: {counts: {is: np.int}}}, fault: binding, why: a lone count must be a Python int}
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
