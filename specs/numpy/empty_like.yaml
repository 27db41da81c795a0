api: numpy.empty_like
about: A tensor that is not initialised, by default with the shape and dtype of another.
gradient: true
signature: >-
  (prototype: tensor | number | tuple | list, dtype: dtype | str | type | np.dtype = None, shape: ints | np.int | tuple[int | np.int] | tensor = None)
op: numpy_like
with: {function: "'numpy.empty'"}
refuses:
- {when: {args: {data: {is: tuple | list, dtype: bfloat16}}}, fault: dtype, why: a sequence is read through NumPy}
example: mnp.empty_like(Tensor([1, 2, 4], ms.float32)).shape
