api: numpy.argmax
overloads:
  by-axis:
    signature: "(a: tensor | list | tuple | number, axis: int | np.int = None)"
    kernel: position_by_method
    literal_ints: int32
    cast: {bool: int32}
examples:
  - "mnp.argmax([1, 5, 4])"
