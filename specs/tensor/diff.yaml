api: Tensor.diff
gradient: true
mirrors: ops.diff
example: Tensor([[1, 5], [4, 2]], ms.float32).diff(axis=0)
