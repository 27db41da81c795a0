api: numpy.mean
about: The mean over some axes.
accuracy: 2 ulp + sum
gradient: true
signature: >-
  (a: tensor | number | tuple | list, axis: ints = None, keepdims: bool = False, dtype: dtype | str | type | np.dtype =
  None)
op: numpy_mean
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.mean(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0)
