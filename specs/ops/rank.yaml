api: ops.rank
signature: "(input_x: tensor)"
op: rank
example: ops.rank(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
