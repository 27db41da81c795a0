format: 1
api: ops.Join
overloads:
  main:
    signature: "(tensors: tuple[tensor], /, axis: int = 0)"
    kernel: concat
