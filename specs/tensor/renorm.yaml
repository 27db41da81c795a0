api: Tensor.renorm
gradient: true
mirrors: ops.renorm
example: Tensor([[1, 5], [4, 2]], ms.float32).renorm(1, 0, 3.0)
