api: mint.var
about: The variance along some axes.
accuracy: 4 ulp + sum
since: 2.5
gradient: true
overload: by-dim
signature: "(input: tensor, dim: ints = None, *, correction: int = 1, keepdim: bool = False)"
binder: operator
op: spread
dtypes: none
no_kernel: floats - float64
errors: {dtype: RuntimeError, axis: RuntimeError, value: RuntimeError}
changes:
- release: 2.5
  when: graph
  summary: Graph mode reports a bad argument as such, before the lack of a CPU kernel.
  errors: {dtype: TypeError, axis: ValueError}
- release: 2.7.1
  summary: A bad argument is now reported as such, before the lack of a CPU kernel.
  errors: {dtype: TypeError, axis: ValueError}
example: mint.var(Tensor([[1, 5], [4, 2]], ms.float32))
