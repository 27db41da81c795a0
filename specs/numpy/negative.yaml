api: numpy.negative
gradient: true
like: Tensor.neg
signature: "(a: tensor | number | list | tuple, dtype: dtype = None)"
literal_ints: int32
dtype_argument: last
example: mnp.negative([1, 2])
