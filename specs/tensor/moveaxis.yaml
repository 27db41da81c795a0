api: Tensor.moveaxis
mirrors: ops.moveaxis
example: Tensor([[[1, 2], [3, 4]]], ms.float32).moveaxis(0, -1)
