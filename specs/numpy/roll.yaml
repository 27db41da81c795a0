api: numpy.roll
overloads:
  main:
    signature: "(a: tensor, shift: ints, axis: ints = None)"
    kernel: roll
    with: {pairing: broadcast}
    cast: {ints + bool: float32}
    result: {all: input}
