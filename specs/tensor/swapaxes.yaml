api: Tensor.swapaxes
gradient: true
mirrors: ops.swapaxes
example: Tensor([[[1, 2, 3]], [[4, 5, 6]]]).swapaxes(0, -1)
