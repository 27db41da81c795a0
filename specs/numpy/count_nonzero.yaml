api: numpy.count_nonzero
about: How many elements are not zero, over some axes.
signature: "(x: tensor, axis: ints = None, keepdims: bool = False)"
op: numpy_count_nonzero
promote: none
dtypes: real
changes:
- {release: 2.1, summary: It takes complex input., source: function/math_func.py, dtypes: all - bool}
- release: 2.8
  summary: An axis can be a NumPy int.
  signature: >-
    (x: tensor, axis: int | np.int | tuple[int | np.int] | list[int | np.int] | tensor = None, keepdims: bool = False)
example: mnp.count_nonzero(Tensor([[1, 0], [3, 2]], ms.float32), 0)
