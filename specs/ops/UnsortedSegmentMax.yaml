api: ops.UnsortedSegmentMax
form: class
gradient: true
like: ops.unsorted_segment_max
signature: "(input_x: tensor, segment_ids: tensor, num_segments: int | np.int, /)"
example: ops.UnsortedSegmentMax()(Tensor([1, 2, 3], ms.float32), Tensor([0, 1, 0]), 2)
