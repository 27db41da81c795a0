api: ops.argmin
overloads:
  by-axis:
    signature: "(input: tensor, axis: int | np.int = None, keepdims: bool | int = False)"
    kernel: position_of_extreme
    with: {end: least, indices: int32}
    refuses:
      - {when: {rank: 1.., args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
      - {when: {rank: 1.., dtype: bool + complex}, fault: dtype, why: it takes real numbers}
      - {when: {rank: 1.., dtype: bfloat16}, fault: no_kernel, raises: TypeError, why: the CPU has no kernel for bfloat16}
      - {when: {empty: true}, fault: empty, raises: RuntimeError, why: the tensor has no elements}
