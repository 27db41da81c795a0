api: ops.UnsortedSegmentProd
form: class
gradient: true
like: ops.unsorted_segment_prod
signature: "(input_x: tensor, segment_ids: tensor, num_segments: int | np.int | tensor, /)"
example: ops.UnsortedSegmentProd()(Tensor([1, 2, 3], ms.float32), Tensor([0, 1, 0]), 2)
