api: ops.sort
accuracy: equal
overloads:
  by-axis:
    signature: "(input_x: tensor, axis: int = -1, descending: bool = False)"
    kernel: sort
    with: {indices: int32}
    dtypes: real - uint16 - uint32 - uint64
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
