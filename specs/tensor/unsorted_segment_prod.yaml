api: Tensor.unsorted_segment_prod
gradient: true
mirrors: ops.unsorted_segment_prod
example: Tensor([1, 2, 3], ms.float32).unsorted_segment_prod(Tensor([0, 1, 0]), 2)
