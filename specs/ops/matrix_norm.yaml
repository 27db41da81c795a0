api: ops.matrix_norm
about: A norm of the matrices that two axes span.
since: 2.1
source: function/__init__.py
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (A: tensor, ord: int | float | np.int | np.float | tensor | str = 'fro',
  axis: tuple[int] = (-2, -1), keepdims: bool = False, *, dtype: dtype = None)
op: matrix_norm
dtype_argument: operands
changes:
- release: 2.5
  summary: The axes may be a list.
  signature: >-
    (A: tensor, ord: int | float | np.int | np.float | tensor | str = 'fro',
    axis: tuple[int] | list[int] = (-2, -1), keepdims: bool = False, *, dtype: dtype = None)
- release: 2.8
  summary: An axis may be a NumPy int.
  refuses:
  - when: {args: {axes: {is_not: "tuple[int] | list[int]"}, ord: {is_not: str}}}
    fault: undefined
    why: only some orders take a NumPy int for an axis
  signature: >-
    (A: tensor, ord: int | float | np.int | np.float | tensor | str = 'fro', axis: tuple[int | np.int] | list[int |
    np.int] = (-2, -1), keepdims: bool = False, *, dtype: dtype = None)
example: ops.matrix_norm(Tensor([[4, 1], [2, 3]], ms.float32), 1)
