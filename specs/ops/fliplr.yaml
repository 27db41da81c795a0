api: ops.fliplr
about: The elements in reverse order along the second axis.
gradient: true
signature: "(input: tensor)"
op: flip_columns
example: ops.fliplr(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
