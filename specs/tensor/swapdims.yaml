api: Tensor.swapdims
gradient: true
mirrors: ops.swapdims
example: Tensor([[[1, 2], [3, 4]]], ms.float32).swapdims(0, 2)
