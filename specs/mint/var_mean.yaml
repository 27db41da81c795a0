api: mint.var_mean
since: 2.5
gradient: true
like: mint.var
about: The variance and the mean along some axes.
op: spread_with_mean
example: mint.var_mean(Tensor([[1, 5], [4, 2]], ms.float32), 1)
