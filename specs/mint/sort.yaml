api: mint.sort
about: The elements in order along an axis, and the positions that they came from.
accuracy: equal
since: 2.3
gradient: true
overload: by-dim
signature: "(input: tensor, *, dim: int = -1, descending: bool = False, stable: bool = False)"
binder: operator
op: sort
dtypes: none
no_kernel: signed + uint8 + floats - float64
errors: {dtype: RuntimeError, axis: RuntimeError}
changes:
- release: 2.5
  when: graph
  summary: Graph mode reports a bad argument as such, before the lack of a CPU kernel.
  errors: {dtype: TypeError, axis: ValueError}
- release: 2.7.1
  summary: A bad argument is now reported as such, before the lack of a CPU kernel.
  errors: {axis: ValueError}
example: mint.sort(Tensor([[1, 5], [4, 2]], ms.float32), dim=0)
