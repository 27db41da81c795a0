api: Tensor.flipud
gradient: true
mirrors: ops.flipud
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).flipud()
