api: numpy.indices
about: For each axis of a shape, the grid of positions along it.
signature: >-
  (dimensions: tuple[int | np.int] | list[int | np.int], dtype: dtype | str | type | np.dtype = ms.int32, sparse: bool =
  False)
op: numpy_indices
example: mnp.indices((2, 3), ms.int32)
