api: ops.UnsortedSegmentSum
form: class
gradient: true
like: ops.unsorted_segment_sum
signature: "(input_x: tensor, segment_ids: tensor, num_segments: int | tensor, /)"
binder: operator
example: ops.UnsortedSegmentSum()(Tensor([1, 2, 3], ms.float32), Tensor([0, 1, 0]), 2)
