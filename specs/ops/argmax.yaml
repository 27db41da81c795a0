api: ops.argmax
overloads:
  by-dim:
    signature: "(input: tensor, dim: int | np.int = None, keepdim: bool = False)"
    kernel: position_of_extreme
    refuses:
      - {when: {rank: 1.., args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
      - {when: {rank: 1.., dtype: complex}, fault: dtype, why: it takes real numbers}
      - {when: {rank: 1.., dtype: bfloat16}, fault: no_kernel, raises: TypeError, why: the CPU has no kernel for bfloat16}
      - {when: {empty: true}, fault: empty, raises: RuntimeError, why: the tensor has no elements}
