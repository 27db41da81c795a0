api: mint.std_mean
since: 2.5
gradient: true
like: mint.std
about: The standard deviation and the mean along some axes.
op: spread_with_mean
with: {statistic: deviation}
example: mint.std_mean(Tensor([[1, 5], [4, 2]], ms.float32), 1)
