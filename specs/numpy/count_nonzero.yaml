api: numpy.count_nonzero
about: How many elements are not zero, over some axes.
signature: "(x: tensor, axis: ints = None, keepdims: bool = False)"
op: numpy_count_nonzero
promote: none
dtypes: all - bool
example: mnp.count_nonzero(Tensor([[1, 0], [3, 2]], ms.float32), 0)
