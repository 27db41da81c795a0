api: numpy.negative
overloads:
  plain:
    like: Tensor.neg
    signature: "(a: tensor | number | list | tuple, dtype: dtype = None)"
    literal_ints: int32
    dtype_argument: last
examples:
  - "mnp.negative([1, 2])"
