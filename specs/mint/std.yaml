api: mint.std
about: The standard deviation along some axes.
accuracy: 4 ulp + sum
since: 2.5
gradient: true
like: mint.var
with: {statistic: deviation}
example: mint.std(Tensor([[1, 5], [4, 2]], ms.float32))
