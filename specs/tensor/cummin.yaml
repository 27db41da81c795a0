api: Tensor.cummin
gradient: true
mirrors: ops.cummin
example: Tensor([[1, 5], [4, 2]], ms.float32).cummin(0)
