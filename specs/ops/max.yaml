api: ops.max
accuracy: equal
gradient: true
overloads:
  by-axis:
    signature: "(input: tensor, axis: int | np.int = None, keepdims: bool = False, *, initial: number | np.int | np.float = None, where: bool | tensor = None)"
    kernel: extreme_with_indices_or_zero
    with: {indices: int32}
    refuses:
      - &no-order {when: {rank: 1.., dtype: bool + complex}, fault: dtype, why: it takes real numbers}
      - &empty {when: {empty: true, args: {axes: {is: int}}}, fault: empty, why: the tensor has no elements}
changes:
  - release: "2.3.0"
    summary: The indices are now int64, not int32.
    source: v2.3.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      by-axis:
        with: {indices: int64}
        refuses:
          - &no-order-whole
            when: {rank: 1.., dtype: bool + complex, args: {axes: {is: None}}}
            fault: dtype
            raises: RuntimeError
            why: it takes real numbers
          - *no-order
          - &bfloat16 {when: {rank: 1.., dtype: bfloat16}, fault: no_kernel, raises: TypeError, why: no CPU kernel}
          - &bfloat16-whole {when: {rank: 1.., dtype: bfloat16, args: {axes: {is: None}}}, fault: no_kernel, why: no CPU kernel}
          - *empty
  - release: "2.7.1"
    summary: An empty tensor with no axis is now refused, where the result was whatever was in memory.
    update:
      by-axis:
        refuses:
          - *no-order-whole
          - *no-order
          - *bfloat16
          - *bfloat16-whole
          - {when: {empty: true}, fault: empty, why: the tensor has no elements}
examples:
  - "ops.max(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
  - "ops.max(Tensor([[1, 5], [4, 2]], ms.float32))"
