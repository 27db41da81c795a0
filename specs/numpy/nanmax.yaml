api: numpy.nanmax
about: The greatest element that is not NaN, over some axes.
accuracy: equal
gradient: true
signature: >-
  (a: tensor | number | tuple | list, axis: ints = None, dtype: dtype | str | type | np.dtype = None, keepdims: bool |
  int = False)
op: numpy_nan_extreme
promote: none
scalars: tensor
literal_ints: int32
example: mnp.nanmax(Tensor([[1, nan], [4, 2]], ms.float32), 0)
