api: numpy.divmod
about: The quotient rounded down, and the remainder.
gradient: true
signature: "(x1: tensor | number, x2: tensor | number, dtype: dtype | str | type | np.dtype = None)"
op: numpy_divmod
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.divmod(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
