api: numpy.zeros_like
about: A tensor of zeros, by default with the shape and dtype of another.
gradient: true
signature: >-
  (a: tensor | number | tuple | list, dtype: dtype | str | type | np.dtype = None, shape: ints | tuple[int | np.int] | tensor = None)
op: numpy_like
with: {function: "'numpy.zeros'"}
refuses: [sequence-of-bfloat16]
example: mnp.zeros_like(Tensor([1, 2, 4], ms.float32))
