api: Tensor.bmm
gradient: true
mirrors: ops.bmm
example: Tensor([[[1, 2]]], ms.int8).bmm(Tensor([[[3], [4]]], ms.int8))
