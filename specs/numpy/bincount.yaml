api: numpy.bincount
about: How often each whole number occurs, or its total weight, as float32.
accuracy: 2 ulp + sum
signature: >-
  (x: tensor | number | tuple | list, weights: tensor | number | tuple | list = None, minlength: int | np.int | tensor =
  0, length: int | np.int | tensor = None)
op: numpy_bincount
promote: none
scalars: tensor
literal_ints: int32
refuses:
- when: {empty: true, args: {length: {is: None}}}
  fault: undefined
  why: a reduction over no elements starts from whatever is in memory
- {when: {args: {minlength: {is: np.int}, length: {is: None}}}, fault: binding, why: it takes a Python int}
- {when: {args: {length: {is: tensor}}}, fault: undefined, why: whether it takes such an argument depends on its value}
example: mnp.bincount(Tensor([0, 2, 2], ms.int32))
