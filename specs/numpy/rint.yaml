api: numpy.rint
overloads:
  plain:
    kernel: round
    signature: "(x: tensor | number | list | tuple, dtype: dtype = None)"
    dtypes: floats - bfloat16
    dtype_argument: last
examples:
  - "mnp.rint([0.5, 1.5], dtype=ms.int32)"
