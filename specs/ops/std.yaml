api: ops.std
accuracy: 4 ulp + sum
gradient: true
like: ops.var
with: {statistic: deviation}
example: ops.std(Tensor([[1, 5], [4, 2]], ms.float32), 0)
