api: ops.gather_elements
about: For each index, the element that it names along an axis, in the index's own row.
gradient: true
overload: elements
signature: "(input: tensor, dim: int | tensor, index: tensor)"
binder: operator
op: gather_elements
with: {extent: equal}
dtypes: all - bfloat16
requires: {index: int32 + int64}
errors: {index: RuntimeError}
refuses:
- input-of-rank-0
- {when: {args: {index: {rank: 0}}}, fault: rank, why: the index needs an axis}
- {when: {args: {index: {len: 0}}}, fault: empty, raises: RuntimeError, why: the index is empty}
changes:
- release: 2.3
  summary: The index may be shorter than the input along any axis, empty, or of rank 0.
  source: core/ops/ops_func_impl/gather_d.cc
  with: {extent: within}
  refuses: []
example: ops.gather_elements(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([[2, 0]]))
