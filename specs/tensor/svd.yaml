api: Tensor.svd
gradient: true
mirrors: ops.svd
example: Tensor([[4, 1], [2, 3]], ms.float32).svd()
