api: ops.vector_norm
about: A norm of the vectors that some axes span, by default all.
since: 2.1
source: function/__init__.py
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (x: tensor, ord: int | float | np.int | np.float | tensor = 2, axis: int | tuple[int] = None, keepdims: bool = False, *,
  dtype: dtype = None)
op: vector_norm
dtype_argument: operands
refuses:
- {when: {args: {ord: {is: tensor}}}, fault: undefined, why: the order is documented as a number}
- {when: {args: {ord: {equals: inf | -inf}, axes: {is: tuple, len: 0}}}, fault: value, why: &axis an extreme needs an axis}
- {when: {rank: 0, args: {ord: {equals: inf | -inf}}}, fault: value, why: *axis}
- when: {args: {ord: {is: np.int | np.float, is_not: np.float64, differs: 0 | 2 | inf | -inf}}}
  fault: value
  why: such an order must be a Python number
changes:
- release: 2.8
  summary: An axis in a tuple may be a NumPy int.
  signature: >-
    (x: tensor, ord: int | float | np.int | np.float | tensor = 2, axis: int | tuple[int | np.int] = None, keepdims: bool =
    False, *, dtype: dtype = None)
example: ops.vector_norm(Tensor([[4, 1], [2, 3]], ms.float32), 1, 0)
