api: Tensor.norm
accuracy: 8 ulp + sum
overloads:
  by-order:
    like: ops.norm
    signature: "(ord: int | float | np.int | np.float | str = None, dim: int | tuple[int] = None, keepdim: bool = False, *, dtype: dtype = None)"
