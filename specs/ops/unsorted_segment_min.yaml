api: ops.unsorted_segment_min
about: For each id, the least of the slices that have it, or else the greatest finite number.
like: ops.unsorted_segment_max
with: {combine: min}
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.5
  after: 2.0
  summary: It takes complex numbers.
  dtypes: all - bool - bfloat16
  no_kernel: bool + bfloat16
example: ops.unsorted_segment_min(Tensor([1, 2, 3], ms.float32), Tensor([0, 1, 0]), 2)
