api: mint.cumprod
since: 2.5
gradient: true
like: ops.cumprod
example: mint.cumprod(Tensor([[1, 5], [4, 2]], ms.float32), 1)
