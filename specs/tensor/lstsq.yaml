api: Tensor.lstsq
gradient: true
mirrors: ops.lstsq
example: Tensor([[4, 1], [2, 3]], ms.float32).lstsq(Tensor([[1], [2]], ms.float32))
