api: Tensor.cumprod
gradient: true
mirrors: ops.cumprod
example: Tensor([[1, 5], [4, 2]], ms.float32).cumprod(0)
