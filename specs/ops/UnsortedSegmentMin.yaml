api: ops.UnsortedSegmentMin
form: class
like: ops.unsorted_segment_min
signature: "(input_x: tensor, segment_ids: tensor, num_segments: int, /)"
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.5
  after: 2.0
  summary: It takes complex numbers.
  dtypes: all - bool - bfloat16
  no_kernel: bool + bfloat16
example: ops.UnsortedSegmentMin()(Tensor([1, 2, 3], ms.float32), Tensor([0, 1, 0]), 2)
