api: ops.topk
about: The `k` greatest or least elements along an axis, and their positions.
accuracy: equal
gradient: true
overload: by-dim
signature: >-
  (input: tensor, k: int | np.int | tensor, dim: int | np.int | bool | tensor = None, largest: bool | int = True,
  sorted: bool = True)
op: topk
with: {index_dtype: int32, other_axis: swapped}
dtypes: int32 + float16 + float32
errors: {no_kernel: TypeError}
refuses:
- when: {rank: 0, args: {axis: {equals: None | -1}}}
  fault: rank
  raises: RuntimeError
  why: it needs at least one axis
- {when: {args: {k: {equals: 0}}}, fault: value, why: k must be at least 1}
- {when: {args: {axis: {is: tensor}}}, fault: undefined, why: a tensor works only as the last axis counted from the front}
changes:
- release: 2.1
  summary: Every integer dtype and float64 now work.
  source: ccsrc/plugin/device/cpu/kernel/topk_cpu_kernel.cc
  dtypes: real
  no_kernel: bfloat16
example: ops.topk(Tensor([1, 5, 4]), 2)
