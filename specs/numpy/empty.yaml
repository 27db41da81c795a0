api: numpy.empty
about: A tensor of a shape, whose elements are not initialised.
signature: "(shape: ints | tensor, dtype: dtype = ms.float32)"
like: ops.zeros
binder: operator
refuses: []
example: mnp.empty(2).shape
