api: numpy.argmin
about: The position of the least element along an axis or overall.
like: numpy.argmax
with: {pick: least}
example: mnp.argmin(Tensor([[1, 5], [4, 2]], ms.float32), 1)
