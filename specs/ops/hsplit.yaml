api: ops.hsplit
about: The tensor cut along its second axis into sections of nearly equal length, or at the given positions.
gradient: true
signature: "(input: tensor, indices_or_sections: ints)"
op: split_matrices
view: true
example: ops.hsplit(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 2)
