api: numpy.nansum
about: The sum of the elements that are not NaN, over some axes.
accuracy: 1 ulp + sum
gradient: true
signature: >-
  (a: tensor | number | tuple | list, axis: ints = None, dtype: dtype | str | type | np.dtype = None, keepdims: bool |
  int = False)
op: numpy_nansum
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.nansum(Tensor([[1, nan], [4, 2]], ms.float32), 0)
