api: ops.max
accuracy: equal
gradient: true
overloads:
  by-axis:
    signature: "(input: tensor, axis: int = None, keepdims: bool = False, *, initial: number = None, where: bool | tensor = None)"
    kernel: extreme_with_indices_or_zero
    with: {indices: int32}
    refuses:
      - {when: {rank: 1.., dtype: bool + complex}, fault: dtype, why: it takes real numbers}
      - &empty {when: {empty: true}, fault: empty, why: the tensor has no elements}
changes:
  - release: "2.3.0"
    summary: The indices are now int64, not int32.
    source: v2.3.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      by-axis:
        with: {indices: int64}
        refuses:
          - {when: {rank: 1.., dtype: bool + complex, args: {axes: {is: None}}}, fault: dtype, raises: RuntimeError, why: it takes real numbers}
          - {when: {rank: 1.., dtype: bool + complex}, fault: dtype, why: it takes real numbers}
          - {when: {rank: 1.., dtype: bfloat16}, fault: no_kernel, raises: TypeError, why: the CPU has no kernel for bfloat16}
          - {when: {rank: 1.., dtype: bfloat16, args: {axes: {is: None}}}, fault: no_kernel, why: the CPU has no kernel for bfloat16}
          - *empty
