api: numpy.nanvar
about: The variance of the elements that are not NaN, over some axes.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (a: tensor | number | tuple | list, axis: ints = None, dtype: dtype | str | type | np.dtype = None, ddof: number |
  np.int | tensor = 0, keepdims: bool | int = False)
op: numpy_nan_spread
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.nanvar(Tensor([[1, nan], [4, 2]], ms.float32))
