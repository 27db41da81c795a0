api: numpy.amin
about: The least element over some axes.
accuracy: equal
gradient: true
like: numpy.amax
with: {pick: least}
example: mnp.amin(Tensor([[1, 5], [4, 2]], ms.float32), 0)
