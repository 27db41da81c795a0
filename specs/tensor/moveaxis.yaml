api: Tensor.moveaxis
gradient: true
mirrors: ops.moveaxis
example: Tensor([[[1, 2], [3, 4]]], ms.float32).moveaxis(0, -1)
