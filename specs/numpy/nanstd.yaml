api: numpy.nanstd
about: The standard deviation of the elements that are not NaN, over some axes.
accuracy: 4 ulp + sum
gradient: true
like: numpy.nanvar
with: {statistic: deviation}
example: mnp.nanstd(Tensor([[1, nan], [4, 2]], ms.float32))
