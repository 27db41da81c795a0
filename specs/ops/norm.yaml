api: ops.norm
about: A norm of vectors or of matrices.
accuracy: 8 ulp + sum
gradient: true
overload: by-order
signature: >-
  (A: tensor, ord: int | float | np.int | np.float | str | tensor = None, dim: int | tuple[int | np.int] = None,
  keepdim: bool = False, *, dtype: dtype = None)
op: norm
dtype_argument: operands
refuses:
- {when: {args: {ord: {is: tensor}}}, fault: undefined, why: a tensor passes some of the checks on the order and not others}
examples:
- ops.norm(Tensor([[1, 5], [4, 2]], ms.float32), 'fro')
- ops.norm(Tensor([[1, 5], [4, 2]], ms.float32), 2, 0)
