api: numpy.full
about: A tensor of a shape, with one value, or a broadcast tensor, throughout.
gradient: true
signature: >-
  (shape: ints | tensor, fill_value: tensor | number | tuple | list, dtype: dtype | str | type | np.dtype = None)
op: numpy_filled
examples:
- mnp.full((2, 2), 7, ms.float32)
- mnp.full((2, 2), [1, 2], ms.float32)
