api: numpy.asfarray
about: A tensor of floats from numbers, nested sequences or a tensor.
gradient: true
signature: "(a: tensor | number | tuple | list, dtype: dtype | str | type | np.dtype | None = ms.float32)"
op: numpy_asfarray
view: true
refuses:
- when: {args: {data: {is: tuple | list, dtype: bfloat16}, dtype: {is: None}}}
  fault: dtype
  why: a sequence is read through NumPy
example: mnp.asfarray([1, 2, 3])
