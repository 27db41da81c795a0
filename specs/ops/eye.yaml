api: ops.eye
about: A matrix with ones on its diagonal and zeros elsewhere.
signature: "(n: int, m: int = None, dtype: dtype = None)"
binder: operator
op: eye
with: {columns: m, empty: none}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.1
  summary: Axes of length 0 are accepted.
  source: core/ops/eye.cc
  with: {empty: any}
examples:
- ops.eye(Tensor(2))
- ops.eye(Tensor([2]))
- ops.eye(Tensor(2, ms.uint16))
- ops.eye(2, 3)
- ops.eye(0)
