api: ops.unsorted_segment_max
about: For each id, the greatest of the slices that have it, or else the least finite number.
accuracy: equal
gradient: true
signature: "(x: tensor, segment_ids: tensor, num_segments: int | np.int)"
op: segments
with: {combine: max}
dtypes: real - bfloat16
no_kernel: bfloat16
requires: {segment_ids: int32 + int64}
errors: {no_kernel: TypeError, index: RuntimeError}
refuses:
- {when: {args: {segment_ids: {rank: 2..}}}, fault: rank, why: the ids must be a vector}
changes:
- release: 2.1
  summary: The ids may have several axes.
  source: ops/operations/array_ops.py
  refuses:
  - {when: {dtype: complex}, fault: undefined, why: complex numbers have no order}
# Tried: the Python check that refuses them on 2.0.0 is at every tag, and no tag shows when it stopped running.
- release: 2.5
  after: 2.0
  summary: It takes complex numbers.
  dtypes: all - bool - bfloat16
  no_kernel: bool + bfloat16
- release: 2.7
  summary: An empty input raises.
  refuses:
  - empty-for-the-kernel
  - {when: {dtype: complex}, fault: undefined, why: complex numbers have no order}
example: ops.unsorted_segment_max(Tensor([1, 2, 3], ms.float32), Tensor([0, 1, 0]), 2)
