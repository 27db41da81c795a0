api: numpy.cumprod
about: The running products along an axis, or by default in the flattened tensor.
accuracy: ieee
gradient: true
signature: "(a: tensor | number | tuple | list, axis: int = None, dtype: dtype | str | type | np.dtype = None)"
op: numpy_cumprod
promote: none
dtype_argument: last
scalars: tensor
literal_ints: int64
example: mnp.cumprod(Tensor([[1, 5], [4, 2]], ms.float32))
