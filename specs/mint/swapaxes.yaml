api: mint.swapaxes
since: 2.4
gradient: true
like: mint.transpose
signature: "(input: tensor, axis0: int, axis1: int)"
binder: operator
example: mint.swapaxes(Tensor([[1, 2, 3], [4, 5, 6]]), 0, 1)
