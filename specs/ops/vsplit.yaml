api: ops.vsplit
about: The tensor cut along its first axis into sections of nearly equal length, or at the given positions.
gradient: true
like: ops.tensor_split
signature: "(input: tensor, indices_or_sections: ints)"
example: ops.vsplit(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 2)
