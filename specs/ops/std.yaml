api: ops.std
about: The standard deviation along some axes.
accuracy: 4 ulp + sum
gradient: true
like: ops.var
with: {statistic: deviation}
example: ops.std(Tensor([[1, 5], [4, 2]], ms.float32), 0)
