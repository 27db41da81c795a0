api: numpy.argmax
about: The position of the greatest element along an axis or overall.
overload: by-axis
signature: "(a: tensor | list | tuple | number, axis: int | np.int | tensor = None)"
op: position_by_method
literal_ints: int32
cast: {bool: int32}
example: mnp.argmax([1, 5, 4])
