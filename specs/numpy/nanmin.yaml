api: numpy.nanmin
about: The least element that is not NaN, over some axes.
accuracy: equal
gradient: true
like: numpy.nanmax
with: {pick: least}
example: mnp.nanmin(Tensor([[1, nan], [4, 2]], ms.float32), 0)
