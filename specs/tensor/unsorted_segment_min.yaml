api: Tensor.unsorted_segment_min
mirrors: ops.unsorted_segment_min
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.5
  after: 2.0
  summary: It takes complex numbers.
  dtypes: all - bool - bfloat16
  no_kernel: bool + bfloat16
example: Tensor([1, 2, 3], ms.float32).unsorted_segment_min(Tensor([0, 1, 0]), 2)
