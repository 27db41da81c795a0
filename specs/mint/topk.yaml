api: mint.topk
about: The `k` greatest or least elements along an axis, and their positions.
accuracy: equal
since: 2.3
gradient: true
overload: by-dim
signature: "(input: tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True)"
binder: operator
op: topk
dtypes: none
no_kernel: real
errors: {dtype: RuntimeError, axis: RuntimeError, value: RuntimeError}
changes:
- release: 2.7.1
  summary: A bad argument is now reported as such, before the lack of a CPU kernel.
  errors: {dtype: TypeError, axis: ValueError, value: ValueError}
example: mint.topk(Tensor([[1, 5], [4, 2]], ms.float32), 1)
