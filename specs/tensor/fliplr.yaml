api: Tensor.fliplr
gradient: true
mirrors: ops.fliplr
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).fliplr()
