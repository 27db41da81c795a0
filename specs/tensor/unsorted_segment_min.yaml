api: Tensor.unsorted_segment_min
gradient: true
mirrors: ops.unsorted_segment_min
example: Tensor([1, 2, 3], ms.float32).unsorted_segment_min(Tensor([0, 1, 0]), 2)
