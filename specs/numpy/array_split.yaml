api: numpy.array_split
about: The tensor cut along an axis, into nearly equal parts or at given places.
gradient: true
like: numpy.split
with: {uneven: longer_first}
example: mnp.array_split(Tensor([1, 2, 4], ms.float32), 2)
