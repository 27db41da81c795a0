api: Tensor.dsplit
gradient: true
mirrors: ops.dsplit
example: Tensor([[[1, 2], [3, 4]]], ms.float32).dsplit(2)
