api: numpy.histogram_bin_edges
about: The edges of the bins of a histogram.
gradient: true
signature: >-
  (a: tensor | number | tuple | list, bins: int | str | tensor | tuple | list = 10, range: tuple | list = None, weights:
  tensor | number | tuple | list = None)
op: numpy_bin_edges
promote: none
scalars: tensor
literal_ints: int32
example: mnp.histogram_bin_edges(Tensor([1, 2, 4], ms.float32), 3)
