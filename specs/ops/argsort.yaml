api: ops.argsort
overloads:
  by-axis:
    like: ops.sort
    signature: "(input: tensor, axis: int = -1, descending: bool = False)"
    kernel: argsort
    with: {indices: int32}
examples:
  - "ops.argsort(Tensor([[1, 5], [4, 2]], ms.float32), 0, True)"
