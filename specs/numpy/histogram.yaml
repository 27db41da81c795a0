api: numpy.histogram
about: How many elements fall in each bin, and the edges of the bins.
accuracy: 4 ulp + sum
signature: >-
  (a: tensor | number | tuple | list, bins: int | str | tensor | tuple | list = 10, range: tuple | list = None, weights:
  tensor | number | tuple | list = None, density: any = False)
op: numpy_histogram
promote: none
scalars: tensor
literal_ints: int32
example: mnp.histogram(Tensor([1, 2, 4], ms.float32), 3)
