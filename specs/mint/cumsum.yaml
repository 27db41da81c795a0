api: mint.cumsum
about: The running sums along an axis.
accuracy: 1 ulp + sum
since: 2.3
summary: The function exists.
gradient: true
overload: by-dim
signature: "(input: tensor, dim: int, dtype: dtype = None)"
binder: operator
op: running_sum
dtypes: none
no_kernel: all
cast: {bool: int64}
errors: {axis: RuntimeError}
changes:
- release: 2.7.1
  summary: A bad argument is now reported as such, before the lack of a CPU kernel.
  errors: {axis: ValueError}
example: mint.cumsum(Tensor([[1, 5], [4, 2]], ms.int32), 1)
