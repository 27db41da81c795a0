api: ops.cumsum
accuracy: 1 ulp + sum
gradient: true
overload: by-axis
signature: "(x: tensor, axis: int, dtype: dtype = None)"
binder: operator
op: running_sum
with: {empty_axis: refused}
dtypes: all - bool
no_kernel: bfloat16
errors: {no_kernel: TypeError, empty: RuntimeError}
example: ops.cumsum(Tensor([[1, 5], [4, 2]], ms.int32), 1)
