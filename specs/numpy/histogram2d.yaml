api: numpy.histogram2d
about: How many points of the plane fall in each cell, and the edges along each axis.
accuracy: 4 ulp + sum
signature: >-
  (x: tensor | number | tuple | list, y: tensor | number | tuple | list, bins: int | tensor | tuple | list = 10, range:
  tuple | list = None, weights: tensor | number | tuple | list = None, density: any = False)
op: numpy_histogram2d
promote: none
scalars: tensor
literal_ints: int32
example: mnp.histogram2d(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32), 2)
