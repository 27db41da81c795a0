api: ops.dsplit
about: The tensor cut along its third axis into sections of nearly equal length, or at the given positions.
gradient: true
like: ops.hsplit
op: split_volumes
example: ops.dsplit(Tensor([[[1, 2], [3, 4]]], ms.float32), 2)
