api: numpy.promote_types
about: The dtype in which two dtypes meet.
signature: "(type1: dtype | str | type | np.dtype, type2: dtype | str | type | np.dtype)"
op: numpy_promote_types
example: mnp.promote_types(ms.int8, ms.uint8)
