api: ops.unsorted_segment_sum
about: For each id, the sum of the slices that have it.
accuracy: 1 ulp + sum
signature: "(input_x: tensor, segment_ids: tensor, num_segments: int | tensor)"
binder: operator
op: segments
requires: {segment_ids: int32 + int64}
dtypes: all - bool - bfloat16
no_kernel: bool + bfloat16
errors: {index: RuntimeError}
example: ops.unsorted_segment_sum(Tensor([1, 2, 3], ms.float32), Tensor([0, 2, 0]), 3)
