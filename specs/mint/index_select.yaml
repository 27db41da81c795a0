api: mint.index_select
about: The slices at a vector of positions along an axis.
since: 2.3
gradient: true
overload: by-dim
signature: "(input: tensor, dim: int, index: tensor)"
binder: operator
op: gather
no_kernel: all
requires: {indices: int32 + int64}
errors: {index: RuntimeError}
refuses:
- {when: {args: {indices: {rank: 2..}}}, fault: rank, why: the index must be a vector}
example: mint.index_select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([2, 0]))
