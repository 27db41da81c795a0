api: ops.swapdims
gradient: true
like: ops.swapaxes
signature: "(input: tensor, dim0: int | bool, dim1: int | bool)"
example: ops.swapdims(Tensor([[[1, 2], [3, 4]]], ms.float32), 0, 2)
