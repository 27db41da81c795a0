api: numpy.roll
signature: "(a: tensor, shift: ints | bool, axis: ints = None)"
op: roll
with: {pairing: broadcast}
example: mnp.roll(Tensor([[1, 2, 3], [4, 5, 6]]), 1)
