api: numpy.ones
about: A tensor of a shape, full of ones.
signature: "(shape: ints | tensor, dtype: dtype | str | type | np.dtype = ms.float32)"
like: numpy.zeros
with: {value: 1}
example: mnp.ones(2, int)
