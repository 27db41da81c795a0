api: Tensor.astype
overloads:
  main:
    signature: "(dtype: dtype | str | type | np.dtype, copy: any = True)"
    kernel: astype
    view: true
