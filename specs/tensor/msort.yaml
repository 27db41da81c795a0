api: Tensor.msort
gradient: true
mirrors: ops.msort
example: Tensor([[1, 5], [4, 2]], ms.float32).msort()
