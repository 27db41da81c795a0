api: numpy.histogramdd
about: How many points fall in each cell of a grid, and the edges along each axis.
accuracy: 4 ulp + sum
signature: >-
  (sample: tensor | tuple | list, bins: int | tensor | tuple | list = 10, range: tuple | list = None, weights: tensor |
  number | tuple | list = None, density: any = False)
op: numpy_histogramdd
example: mnp.histogramdd(Tensor([[1, 5], [4, 2]], ms.float32), 2)
