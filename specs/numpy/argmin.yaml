api: numpy.argmin
overloads:
  by-axis:
    like: Tensor.argmin/by-axis
    signature: "(a: tensor | list | tuple | number, axis: int = None)"
    literal_ints: int32
    cast: {bool: int32}
