api: ops.swapaxes
examples:
  - "ops.swapaxes(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 0, 2)"
overloads:
  main:
    signature: "(input: tensor, axis0: int | bool, axis1: int | bool)"
    kernel: swap_by_transposing
    view: true
