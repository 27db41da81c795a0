api: Tensor.baddbmm
mirrors: ops.baddbmm
example: Tensor([[1, 2], [3, 4]], ms.float32).baddbmm(Tensor([[[1, 2], [3, 4]]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32))
