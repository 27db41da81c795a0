api: Tensor.norm
accuracy: 8 ulp + sum
overloads:
  by-order:
    like: ops.norm
    signature: "(ord: int | float | np.int | np.float | str = None, dim: int | tuple[int | np.int] = None, keepdim: bool = False, *, dtype: dtype = None)"
examples:
  - "Tensor([3.0, 4.0]).norm()"
  - "Tensor([[1, 5], [4, 2]], ms.float32).norm(1)"
