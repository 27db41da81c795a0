api: ops.swapaxes
overloads:
  main:
    signature: "(input: tensor, axis0: int | bool, axis1: int | bool)"
    kernel: swap_by_transposing
    view: true
