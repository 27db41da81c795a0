api: Tensor.astype
overloads:
  main:
    signature: "(dtype: dtype | str | type | np.dtype, copy: bool | int = True)"
    kernel: astype
    view: true
