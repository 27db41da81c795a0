api: ops.unsorted_segment_min
about: For each id, the least of the slices that have it, or else the greatest finite number.
gradient: true
like: ops.unsorted_segment_max
with: {combine: min}
example: ops.unsorted_segment_min(Tensor([1, 2, 3], ms.float32), Tensor([0, 1, 0]), 2)
