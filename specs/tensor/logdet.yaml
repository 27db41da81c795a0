api: Tensor.logdet
mirrors: ops.logdet
example: Tensor([[4, 1], [2, 3]], ms.float32).logdet()
