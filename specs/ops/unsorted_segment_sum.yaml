api: ops.unsorted_segment_sum
about: For each id, the sum of the slices that have it.
accuracy: 1 ulp + sum
gradient: true
signature: "(input_x: tensor, segment_ids: tensor, num_segments: int | tensor)"
binder: operator
op: segments
dtypes: all - bool - bfloat16
no_kernel: bool + bfloat16
requires: {segment_ids: signed - int8}
errors: {no_kernel: TypeError, index: RuntimeError}
changes:
- release: 2.7
  summary: An empty input raises.
  refuses:
  - empty-for-the-kernel
example: ops.unsorted_segment_sum(Tensor([1, 2, 3], ms.float32), Tensor([0, 2, 0]), 3)
