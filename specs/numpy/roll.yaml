api: numpy.roll
examples:
  - "mnp.roll(Tensor([[1, 2, 3], [4, 5, 6]]), 1)"
overloads:
  main:
    signature: "(a: tensor, shift: ints | bool, axis: ints = None)"
    kernel: roll
    with: {pairing: broadcast}
