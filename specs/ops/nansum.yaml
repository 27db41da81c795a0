api: ops.nansum
accuracy: 1 ulp + sum
gradient: true
overloads:
  by-axis:
    signature: "(input: tensor, axis: ints | tensor = None, keepdims: bool = False, *, dtype: dtype = None)"
    binder: operator
    kernel: nansum
    dtypes: bool + real
    no_kernel: bfloat16
    requires: {as_dtype: bool + real}
    cast: {bool: int64}
    dtype_argument: last
    errors: {no_kernel: TypeError, value: RuntimeError}
    refuses:
      - {when: {empty: true}, fault: empty, raises: RuntimeError, why: the tensor has no elements}
changes:
  - release: "2.7.0"
    summary: An empty tensor is now accepted.
    update:
      by-axis: {refuses: []}
examples:
  - "ops.nansum(Tensor([1.0, nan]))"
