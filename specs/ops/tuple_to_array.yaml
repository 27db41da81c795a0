api: ops.tuple_to_array
about: A tuple of numbers as a vector.
signature: "(input_x: tuple)"
op: tuple_to_array
example: ops.tuple_to_array((1, 2.5))
