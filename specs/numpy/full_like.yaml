api: numpy.full_like
about: A tensor with one value throughout, by default with the shape and dtype of another.
gradient: true
signature: >-
  (a: tensor | number | tuple | list, fill_value: tensor | number | tuple | list, dtype: dtype | str | type | np.dtype =
  None, shape: ints | tuple[int | np.int] | tensor = None)
op: numpy_like
with: {value: fill_value, function: "'numpy.full'"}
refuses: [sequence-of-bfloat16]
example: mnp.full_like(Tensor([1, 2, 4], ms.float32), 7)
