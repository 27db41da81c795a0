api: Tensor.movedim
mirrors: ops.movedim
example: Tensor([[[1, 2], [3, 4]]], ms.float32).movedim(0, -1)
