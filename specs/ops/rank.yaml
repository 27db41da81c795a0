api: ops.rank
about: The number of axes.
signature: "(input_x: tensor)"
op: rank
example: ops.rank(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
