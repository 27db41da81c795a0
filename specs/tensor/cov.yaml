api: Tensor.cov
gradient: true
mirrors: ops.cov
example: Tensor([[0, 5, 7], [3, 5, 0]], ms.float32).cov(correction=0)
