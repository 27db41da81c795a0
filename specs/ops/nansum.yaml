api: ops.nansum
about: The sum along some axes, counting NaN as 0.
accuracy: 1 ulp + sum
gradient: true
overload: by-axis
signature: "(input: tensor, axis: ints | tensor = None, keepdims: bool = False, *, dtype: dtype = None)"
binder: operator
op: nansum
dtypes: bool + real
no_kernel: bfloat16
requires: {as_dtype: bool + real}
cast: {bool: int64}
dtype_argument: last
errors: {no_kernel: TypeError, value: RuntimeError}
refuses: [empty-at-run-time]
changes:
- {release: 2.7, summary: An empty tensor is now accepted., refuses: []}
example: ops.nansum(Tensor([1.0, nan]))
