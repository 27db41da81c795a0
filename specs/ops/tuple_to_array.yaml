api: ops.tuple_to_array
overloads:
  main:
    signature: "(input_x: tuple)"
    kernel: tuple_to_array
