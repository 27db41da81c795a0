api: Tensor.unsorted_segment_max
gradient: true
mirrors: ops.unsorted_segment_max
example: Tensor([1, 2, 3], ms.float32).unsorted_segment_max(Tensor([0, 1, 0]), 2)
