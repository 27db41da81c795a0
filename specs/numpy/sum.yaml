api: numpy.sum
about: The sum over some axes.
accuracy: 1 ulp + sum
gradient: true
signature: >-
  (a: tensor | number | tuple | list, axis: ints | np.int | tuple[np.int] | tensor = None, dtype: dtype = None,
  keepdims: bool | int = False, initial: number | np.int | np.float | tensor = None)
op: numpy_sum
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.sum(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0)
