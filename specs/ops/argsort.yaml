api: ops.argsort
overloads:
  by-axis:
    like: ops.sort
    signature: "(input: tensor, axis: int = -1, descending: bool = False)"
    kernel: argsort
    with: {indices: int32}
