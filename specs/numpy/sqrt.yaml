api: numpy.sqrt
gradient: true
like: Tensor.sqrt
signature: "(x: tensor | number | list | tuple, dtype: dtype = None)"
literal_ints: int32
dtype_argument: last
example: mnp.sqrt([4, 9])
