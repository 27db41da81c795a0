api: numpy.nanmean
about: The mean of the elements that are not NaN, over some axes.
accuracy: 2 ulp + sum
gradient: true
like: numpy.nansum
op: numpy_nanmean
refuses:
- {when: {empty: true}, fault: undefined, why: a sum of no elements starts from whatever is in memory}
example: mnp.nanmean(Tensor([[1, nan], [4, 2]], ms.float32), 0)
