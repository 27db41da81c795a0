api: numpy.zeros
about: A tensor of a shape, full of zeros.
signature: "(shape: ints | tensor, dtype: dtype | str | type | np.dtype = ms.float32)"
op: numpy_full
with: {value: 0}
example: mnp.zeros(2, int)
