api: numpy.roll
about: The elements shifted along some axes, with those that leave one end coming in at the other.
gradient: true
signature: "(a: tensor, shift: ints | bool, axis: ints = None)"
op: roll
with: {pairing: broadcast}
example: mnp.roll(Tensor([[1, 2, 3], [4, 5, 6]]), 1)
