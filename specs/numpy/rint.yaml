api: numpy.rint
overloads:
  plain:
    kernel: round
    signature: "(x: tensor | number | list | tuple, dtype: dtype = None)"
    dtypes: floats - bfloat16
    dtype_argument: last
