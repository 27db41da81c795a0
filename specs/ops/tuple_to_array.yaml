api: ops.tuple_to_array
overloads:
  main:
    signature: "(input_x: tuple)"
    kernel: tuple_to_array
examples:
  - "ops.tuple_to_array((1, 2.5))"
