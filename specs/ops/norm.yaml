api: ops.norm
accuracy: 8 ulp + sum
overload: by-order
signature: >-
  (A: tensor, ord: int | float | np.int | np.float | str = None, dim: int | tuple[int | np.int] = None, keepdim: bool =
  False, *, dtype: dtype = None)
op: norm
dtype_argument: operands
examples:
- ops.norm(Tensor([[1, 5], [4, 2]], ms.float32), 'fro')
- ops.norm(Tensor([[1, 5], [4, 2]], ms.float32), 2, 0)
