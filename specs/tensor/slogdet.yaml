api: Tensor.slogdet
gradient: true
mirrors: ops.slogdet
example: Tensor([[4, 1], [2, 3]], ms.float32).slogdet()
