api: mint.argmin
about: The position of the least element along an axis or overall.
since: 2.4
overload: by-dim
signature: "(input: tensor, dim: int = None, keepdim: bool = False)"
binder: operator
op: position_of_extreme
with: {pick: least}
dtypes: none
no_kernel: bool + real
errors: {dtype: RuntimeError, axis: RuntimeError, empty: RuntimeError}
changes:
- release: 2.7.1
  summary: A bad argument is now reported as such, before the lack of a CPU kernel.
  errors: {axis: ValueError}
example: mint.argmin(Tensor([[1, 5], [4, 2]], ms.float32), 1)
