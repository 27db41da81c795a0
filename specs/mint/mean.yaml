api: mint.mean
about: The average along some axes.
accuracy: 2 ulp + sum
since: 2.3
gradient: true
overload: by-dim
signature: "(input: tensor, dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
binder: operator
op: mean
dtypes: all - bool
no_kernel: bfloat16
errors: {dtype: RuntimeError, value: RuntimeError}
example: mint.mean(Tensor([[1, 5], [4, 2]], ms.float32), 0)
