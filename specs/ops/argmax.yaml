api: ops.argmax
overloads:
  by-dim:
    signature: "(input: tensor, dim: int | np.int = None, keepdim: bool = False)"
    kernel: position_of_extreme
    refuses:
      - {when: {rank: 1.., args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
      - &no-order {when: {rank: 1.., dtype: complex}, fault: dtype, why: it takes real numbers}
      - &bfloat16 {when: {rank: 1.., dtype: bfloat16}, fault: no_kernel, raises: TypeError, why: no CPU kernel}
      - &empty {when: {empty: true}, fault: empty, raises: RuntimeError, why: the tensor has no elements}
changes:
  - release: "2.8.0"
    summary: The axis may be a NumPy integer, or a tensor of rank 0.
    update:
      by-dim: {binder: operator, refuses: [*no-order, *bfloat16, *empty]}
examples:
  - "ops.argmax(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
