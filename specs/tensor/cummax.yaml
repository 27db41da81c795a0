api: Tensor.cummax
gradient: true
mirrors: ops.cummax
example: Tensor([[1, 5], [4, 2]], ms.float32).cummax(0)
