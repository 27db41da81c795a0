api: numpy.rint
about: Each element rounded to the nearest whole number.
gradient: true
overload: plain
op: round
signature: "(x: tensor | number | list | tuple, dtype: dtype = None)"
dtypes: floats - bfloat16
dtype_argument: last
backward: raises
example: mnp.rint([0.5, 1.5], dtype=ms.int32)
