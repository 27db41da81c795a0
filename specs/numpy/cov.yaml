api: numpy.cov
about: The covariances of some variables, in float32.
accuracy: 4 ulp + sum
signature: >-
  (m: tensor | number | tuple | list, y: tensor | number | tuple | list = None, rowvar: bool = True, bias: any = False,
  ddof: number = None, fweights: tensor | tuple | list = None, aweights: tensor | tuple | list = None, dtype: dtype |
  str | type | np.dtype = None)
op: numpy_cov
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.cov(Tensor([[0, 1, 2], [4, 2, 0]], ms.float32))
