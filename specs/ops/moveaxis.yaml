api: ops.moveaxis
gradient: true
alias: ops.movedim
example: ops.moveaxis(Tensor([[[1, 2], [3, 4]]], ms.float32), 0, -1)
