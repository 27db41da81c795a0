api: numpy.std
about: The standard deviation over some axes.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (x: tensor | number | tuple | list, axis: ints | np.int | tuple[np.int] | tensor = None, ddof: int | bool | np.int |
  tensor = 0, keepdims: bool = False)
op: numpy_spread
with: {method: "'Tensor.std'"}
promote: none
scalars: tensor
literal_ints: int32
example: mnp.std(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
