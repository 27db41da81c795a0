api: Tensor.movedim
gradient: true
mirrors: ops.movedim
example: Tensor([[[1, 2], [3, 4]]], ms.float32).movedim(0, -1)
