api: numpy.polyint
about: The coefficients of an integral of a polynomial.
accuracy: ieee
gradient: true
signature: >-
  (p: tensor | number | tuple | list, m: int | np.int | tensor = 1, k: tensor | number | tuple | list | np.int |
  np.float = None)
op: numpy_polyint
promote: none
scalars: tensor
literal_ints: int32
refuses:
- {when: {args: {m: {is: tensor}}}, fault: undefined, why: whether it takes such an argument depends on its value}
example: mnp.polyint(Tensor([1, 2, 4], ms.float32))
