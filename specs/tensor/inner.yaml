api: Tensor.inner
gradient: true
mirrors: ops.inner
example: Tensor([[1, 2], [3, 4]], ms.float32).inner(Tensor([1, 2], ms.float32))
