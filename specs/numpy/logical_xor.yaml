api: numpy.logical_xor
about: Whether just one element of each pair is true.
gradient: true
like: numpy.not_equal
op: numpy_logical_xor
example: mnp.logical_xor(Tensor([1, 1, 0], ms.bool_), Tensor([1, 0, 0], ms.bool_))
