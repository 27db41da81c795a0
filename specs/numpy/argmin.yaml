api: numpy.argmin
overloads:
  by-axis:
    like: Tensor.argmin/by-axis
    signature: "(a: tensor | list | tuple | number, axis: int = None)"
    literal_ints: int32
    cast: {bool: int32}
    refuses:
      - {when: {rank: 1.., dtype: complex}, fault: dtype, why: it takes real numbers}
      - {when: {rank: 1.., dtype: bfloat16}, fault: no_kernel, raises: TypeError, why: the CPU has no kernel for bfloat16}
      - {when: {empty: true}, fault: empty, raises: RuntimeError, why: the tensor has no elements}
