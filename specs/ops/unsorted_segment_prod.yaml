api: ops.unsorted_segment_prod
about: For each id, the product of the slices that have it.
accuracy: 1 ulp + sum
gradient: true
signature: "(x: tensor, segment_ids: tensor, num_segments: int | np.int | tensor)"
op: segments
with: {combine: multiply}
dtypes: all - bool - bfloat16
no_kernel: bool + bfloat16
requires: {segment_ids: int32 + int64}
errors: {no_kernel: TypeError, index: RuntimeError}
refuses:
- {when: {args: {num_segments: {is: tensor}}}, fault: value, why: the count cannot be a tensor}
changes:
- release: 2.7
  summary: An empty input raises.
  refuses:
  - empty-for-the-kernel
  - {when: {args: {num_segments: {is: tensor}}}, fault: value, why: the count cannot be a tensor}
example: ops.unsorted_segment_prod(Tensor([1, 2, 3], ms.float32), Tensor([0, 2, 0]), 3)
