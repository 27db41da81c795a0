api: mint.nansum
since: 2.5
gradient: true
like: Tensor.nansum/by-dim
signature: "(input: tensor, dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
binder: parser
callback: >-
  (input: tensor, axis: int | np.int | tuple[int | np.int] | list[int | np.int] | tensor = None, keepdims: bool = False,
  *, dtype: dtype = None)
example: mint.nansum(Tensor([[1, nan], [4, 2]], ms.float32))
