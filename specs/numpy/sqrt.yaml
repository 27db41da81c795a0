api: numpy.sqrt
overloads:
  plain:
    like: Tensor.sqrt
    signature: "(x: tensor | number | list | tuple, dtype: dtype = None)"
    literal_ints: int32
    dtype_argument: last
examples:
  - "mnp.sqrt([4, 9])"
