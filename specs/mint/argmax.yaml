api: mint.argmax
about: The position of the greatest element along an axis or overall.
since: 2.3
overload: by-dim
signature: "(input: tensor, dim: int = None, keepdim: bool = False)"
binder: operator
op: position_of_extreme
dtypes: none
no_kernel: bool + real
errors: {dtype: RuntimeError, axis: RuntimeError, empty: RuntimeError}
changes:
# Tried: the rewrite is there from v2.3.0, but the CPU is sent to it only in the definition at v2.5.0.
- release: 2.5
  after: 2.3
  when: graph
  summary: The compiler rewrites the call to an operator that the CPU has.
  dtypes: bool + real
  no_kernel: bfloat16
  errors: {axis: ValueError}
- release: 2.7.1
  summary: A bad argument is now reported as such, before the lack of a CPU kernel.
  errors: {axis: ValueError}
example: mint.argmax(Tensor([[1, 5], [4, 2]], ms.float32), 1)
