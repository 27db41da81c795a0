api: mint.cumprod
since: 2.5
like: ops.cumprod
example: mint.cumprod(Tensor([[1, 5], [4, 2]], ms.float32), 1)
