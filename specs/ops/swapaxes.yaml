api: ops.swapaxes
about: The tensor with two of its axes exchanged.
gradient: true
signature: "(input: tensor, axis0: int | bool, axis1: int | bool)"
op: swap_by_transposing
view: true
example: ops.swapaxes(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 0, 2)
