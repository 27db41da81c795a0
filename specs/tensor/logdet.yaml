api: Tensor.logdet
gradient: true
mirrors: ops.logdet
example: Tensor([[4, 1], [2, 3]], ms.float32).logdet()
